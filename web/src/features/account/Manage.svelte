<!-- All that can be done with the account. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Fingerprint from '@lucide/svelte/icons/fingerprint-pattern';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import LogOut from '@lucide/svelte/icons/log-out';
  import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import UserRoundX from '@lucide/svelte/icons/user-round-x';
  import type { Me } from '../../api/types.ts';
  import { sentences } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { toasts } from '../../shared/ui/toasts.svelte.ts';
  import ActionRow from './ActionRow.svelte';
  import * as actions from './actions.ts';
  import ConfirmDialog from './ConfirmDialog.svelte';
  import { report } from './form.ts';
  import { hasUnsavedCodes } from './fresh-codes.svelte.ts';
  import { leave, leaveAndErase, leaveEverywhere } from './leaving.ts';
  import OfferLink from './OfferLink.svelte';
  import { CAN_USE_PASSKEYS } from './passkeys.ts';
  import PasskeysDialog from './PasskeysDialog.svelte';

  let { me }: { me: Me } = $props();

  let dialog = $state<'link' | 'passkeys' | 'password' | 'codes' | 'delete'>();
  export const makeCodes = () => (dialog = 'codes');
  const open = (which: typeof dialog) => () => (dialog = which);
  const onclose = open(undefined);

  const passwordLabel = $derived(
    me.has_password ? t.account.changePassword : t.account.setPassword,
  );
  const codesNote = $derived(
    hasUnsavedCodes(me.name)
      ? t.account.notSaved
      : t.account.codesLeft({ count: me.recovery_codes_left }),
  );

  function closeWith(news: string) {
    onclose();
    toasts.show(news);
  }
</script>

<h2>{t.account.manage}</h2>
<div class="card">
  <ActionRow icon={QrCode} label={t.deviceLink.offer} onclick={open('link')} />
  {#if CAN_USE_PASSKEYS || me.passkeys > 0}
    <ActionRow
      icon={Fingerprint}
      label={t.passkeys.title}
      note={t.passkeys.count({ count: me.passkeys })}
      onclick={open('passkeys')}
    />
  {/if}
  <ActionRow icon={KeyRound} label={passwordLabel} onclick={open('password')} />
  <ActionRow
    icon={LifeBuoy}
    label={t.account.newCodes}
    note={me.has_password || me.recovery_codes_left ? codesNote : undefined}
    onclick={makeCodes}
  />
  <ActionRow
    icon={Download}
    label={t.account.downloadData}
    onclick={() => actions.downloadData().then(report)}
  />
</div>
<div class="card">
  <ActionRow icon={LogOut} label={t.account.signOut} onclick={leave} />
  <ActionRow icon={Eraser} label={t.account.signOutAndErase} onclick={() => leaveAndErase(me.id)} />
  <ActionRow
    icon={MonitorSmartphone}
    label={t.account.signOutEverywhere}
    onclick={leaveEverywhere}
  />
</div>
<div class="card">
  <ActionRow icon={UserRoundX} label={t.account.deleteAccount} danger onclick={open('delete')} />
</div>

{#if dialog === 'link'}
  <OfferLink {onclose} />
{:else if dialog === 'passkeys'}
  <PasskeysDialog {me} {onclose} />
{:else if dialog === 'password'}
  <ConfirmDialog
    title={passwordLabel}
    text={sentences(t.account.changePasswordText, me.passkeys > 0 && t.passkeys.stay)}
    label={passwordLabel}
    asksForNew
    submit={(proof, value) => actions.changePassword(proof, value('new-password'))}
    ondone={() => closeWith(t.account.passwordChanged)}
    {onclose}
  />
{:else if dialog === 'codes'}
  <ConfirmDialog
    title={t.account.newCodes}
    text={t.account.newCodesText}
    label={t.account.makeCodes}
    submit={actions.replaceRecoveryCodes}
    {onclose}
  />
{:else if dialog === 'delete'}
  <ConfirmDialog
    title={t.account.deleteAccount}
    text={t.account.deleteText}
    label={t.account.deleteForGood}
    danger
    submit={actions.deleteAccount}
    ondone={() => closeWith(t.account.deleted)}
    {onclose}
  />
{/if}
