<!-- All that can be done with the account. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Download from '@lucide/svelte/icons/download';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import LogOut from '@lucide/svelte/icons/log-out';
  import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone';
  import UserRoundX from '@lucide/svelte/icons/user-round-x';
  import type { Failure } from '../../api/result.ts';
  import type { Me } from '../../api/types.ts';
  import { signOut } from '../../services/identity/session.ts';
  import { points, pointsOf } from '../../services/points/points.svelte.ts';
  import { sentences } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { confirm } from '../../shared/ui/confirm.svelte.ts';
  import { toasts } from '../../shared/ui/toasts.svelte.ts';
  import { describeFailure } from '../../services/identity/failures.ts';
  import { hasUnsavedCodes } from './fresh-codes.svelte.ts';
  import PasswordDialog from './PasswordDialog.svelte';
  import * as actions from './actions.ts';

  let { me }: { me: Me } = $props();

  let dialog = $state<'password' | 'codes' | 'delete'>();
  export const makeCodes = () => (dialog = 'codes');
  const onclose = () => (dialog = undefined);

  const codesNote = $derived(
    hasUnsavedCodes(me.name)
      ? t.account.notSaved
      : t.account.codesLeft({ count: me.recovery_codes_left }),
  );

  const waitingNote = () =>
    points.waiting.length > 0 ? t.account.signOutWaiting({ points: pointsOf(points.waiting) }) : '';

  function report(failure: Failure | undefined) {
    if (failure) toasts.show(describeFailure(failure), { tone: 'problem' });
  }

  function closeWith(news: string) {
    onclose();
    toasts.show(news);
  }

  async function leave() {
    const text = waitingNote();
    if (!text || (await confirm({ title: t.account.signOut, text, yes: t.account.signOut })))
      await signOut();
  }

  async function leaveEverywhere() {
    const text = sentences(t.account.signOutEverywhereText, waitingNote());
    if (!(await confirm({ title: t.account.signOutEverywhere, text, yes: t.account.signOut })))
      return;
    const failure = await actions.signOutEverywhere();
    if (failure?.code !== 'not-signed-in') return report(failure);
    toasts.show(t.account.othersStillSignedIn, { tone: 'problem', sticky: true });
  }
</script>

{#snippet row(Icon: LucideIcon, label: string, onclick: () => void, note?: string)}
  <button type="button" {onclick}>
    <Icon size={19} aria-hidden="true" />
    <span>{label}</span>
    {#if note}<small class="soft">{note}</small>{/if}
  </button>
{/snippet}

<h2>{t.account.manage}</h2>
<div class="card">
  {@render row(KeyRound, t.account.changePassword, () => (dialog = 'password'))}
  {@render row(LifeBuoy, t.account.newCodes, () => (dialog = 'codes'), codesNote)}
  {@render row(Download, t.account.downloadData, () => actions.downloadData().then(report))}
  {@render row(MonitorSmartphone, t.account.signOutEverywhere, leaveEverywhere)}
  {@render row(LogOut, t.account.signOut, leave)}
</div>
<div class="card danger">
  {@render row(UserRoundX, t.account.deleteAccount, () => (dialog = 'delete'))}
</div>

{#if dialog === 'password'}
  <PasswordDialog
    title={t.account.changePassword}
    text={t.account.changePasswordText}
    label={t.account.changePassword}
    asksForNew
    submit={(value) => actions.changePassword(value('password'), value('new-password'))}
    ondone={() => closeWith(t.account.passwordChanged)}
    {onclose}
  />
{:else if dialog === 'codes'}
  <PasswordDialog
    title={t.account.newCodes}
    text={t.account.newCodesText}
    label={t.account.makeCodes}
    submit={(value) => actions.replaceRecoveryCodes(value('password'))}
    {onclose}
  />
{:else if dialog === 'delete'}
  <PasswordDialog
    title={t.account.deleteAccount}
    text={t.account.deleteText}
    label={t.account.deleteForGood}
    danger
    submit={(value) => actions.deleteAccount(value('password'))}
    ondone={() => closeWith(t.account.deleted)}
    {onclose}
  />
{/if}

<style>
  .card {
    display: grid;
    overflow: hidden;
  }

  .danger {
    color: var(--bad);
  }

  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    min-height: 50px;
    padding: 6px 14px;
    outline-offset: -4px;
    font-weight: 600;
    text-align: start;
  }

  button:not(:first-child) {
    border-top: 1px solid var(--edge);
  }

  span {
    flex: 1 1 6rem;
    overflow-wrap: anywhere;
  }

  small {
    font-weight: 400;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--raised);
    }
  }
</style>
