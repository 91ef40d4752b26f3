<!-- All that can be done with the account. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Download from '@lucide/svelte/icons/download';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import LogOut from '@lucide/svelte/icons/log-out';
  import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone';
  import UserRoundX from '@lucide/svelte/icons/user-round-x';
  import type { Failure } from '../api/answer.ts';
  import { t } from '../messages/account.ts';
  import { describeFailure } from '../messages/failures.ts';
  import { points, pointsOf } from '../points/points.svelte.ts';
  import { confirm } from '../ui/confirm.svelte.ts';
  import { formatNumber } from '../ui/format.ts';
  import { toasts } from '../ui/toasts.svelte.ts';
  import * as actions from './actions.ts';
  import { identity } from './identity.svelte.ts';
  import PasswordDialog from './PasswordDialog.svelte';
  import { signOut } from './session.ts';

  let dialog = $state<'password' | 'codes' | 'delete'>();
  const onclose = () => (dialog = undefined);

  const waitingNote = () =>
    points.waiting.length > 0 ? t.signOutWaiting(formatNumber(pointsOf(points.waiting))) : '';

  function report(failure: Failure | undefined) {
    if (failure) toasts.show(describeFailure(failure), { tone: 'problem' });
  }

  function closeWith(news: string) {
    onclose();
    toasts.show(news);
  }

  async function leave() {
    const text = waitingNote();
    if (!text || (await confirm({ title: t.signOut, text, yes: t.signOut }))) await signOut();
  }

  async function leaveEverywhere() {
    const text = `${t.signOutEverywhereText} ${waitingNote()}`;
    if (await confirm({ title: t.signOutEverywhere, text, yes: t.signOut })) {
      report(await actions.signOutEverywhere());
    }
  }
</script>

{#snippet row(Icon: LucideIcon, label: string, onclick: () => void, note?: string)}
  <button type="button" {onclick}>
    <Icon size={19} aria-hidden="true" />
    <span>{label}</span>
    {#if note}<small class="soft">{note}</small>{/if}
  </button>
{/snippet}

<h2>{t.manage}</h2>
<div class="card">
  {#if identity.signedInAs}
    {const left = $derived(t.codesLeft(identity.me?.recovery_codes_left ?? 0))}
    {@render row(KeyRound, t.changePassword, () => (dialog = 'password'))}
    {@render row(LifeBuoy, t.newCodes, () => (dialog = 'codes'), left)}
    {@render row(Download, t.downloadData, () => actions.downloadData().then(report))}
    {@render row(MonitorSmartphone, t.signOutEverywhere, leaveEverywhere)}
  {/if}
  {@render row(LogOut, t.signOut, leave)}
</div>
{#if identity.signedInAs}
  <div class="card danger">
    {@render row(UserRoundX, t.deleteAccount, () => (dialog = 'delete'))}
  </div>
{/if}

{#if dialog === 'password'}
  <PasswordDialog
    title={t.changePassword}
    text={t.changePasswordText}
    label={t.changePassword}
    asksForNew
    submit={(value) => actions.changePassword(value('password'), value('new-password'))}
    ondone={() => closeWith(t.passwordChanged)}
    {onclose}
  />
{:else if dialog === 'codes'}
  <PasswordDialog
    title={t.newCodes}
    text={t.newCodesText}
    label={t.makeCodes}
    submit={(value) => actions.replaceRecoveryCodes(value('password'))}
    {onclose}
  />
{:else if dialog === 'delete'}
  <PasswordDialog
    title={t.deleteAccount}
    text={t.deleteText}
    label={t.deleteForGood}
    danger
    submit={(value) => actions.deleteAccount(value('password'))}
    ondone={() => closeWith(t.deleted)}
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
    align-items: center;
    gap: 12px;
    min-height: 50px;
    padding: 0 14px;
    outline-offset: -4px;
    font-weight: 600;
    text-align: start;
  }

  button:not(:first-child) {
    border-top: 1px solid var(--edge);
  }

  span {
    flex: 1;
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
