<script lang="ts">
  import { platformAuthenticatorIsAvailable } from '@simplewebauthn/browser';
  import { guestProgress } from '../../services/belongings/guest-progress.svelte.ts';
  import { points } from '../../services/points/points.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import Tick from '../../shared/ui/Tick.svelte';
  import WinChoice from '../../widgets/points/WinChoice.svelte';
  import { signUp } from './actions.ts';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import type { FormValues } from './form.ts';
  import FormLink from './FormLink.svelte';
  import { CAN_USE_PASSKEYS, signUpWithPasskey } from './passkeys.ts';
  import { claimProgress, describeTally } from './progress.ts';

  let { name = $bindable() }: { name: string } = $props();

  let byPasskey = $state(CAN_USE_PASSKEYS);
  let unticked = $state<string[]>([]);
  let takesProgress = $state(true);
  const wins = $derived(points.ofGuests);

  void guestProgress.look();
  // A computer with no fingerprint, face or PIN would ask for a phone or a security key.
  void platformAuthenticatorIsAvailable().then((isThere) => (byPasskey &&= isThere));

  function submit(value: FormValues) {
    const [offered, ticked] = [wins, wins.filter(({ seed }) => !unticked.includes(seed))];
    const [isOffered, isTaken] = [guestProgress.found !== undefined, takesProgress];
    const claim = async (account: string) => {
      await points.claim(account, offered, ticked);
      if (isOffered) await (isTaken ? claimProgress(account) : guestProgress.decline());
    };
    return byPasskey
      ? signUpWithPasskey(value('username'), claim)
      : signUp(value('username'), value('new-password'), claim);
  }
</script>

<Page
  title={t.account.signUp}
  lead={byPasskey ? t.passkeys.signUpLead : t.account.signUpLead}
  width="narrow"
>
  <Form label={t.account.signUp} {submit}>
    <Field name="username" bind:value={name} hint={t.account.nameHint} />
    {#if !byPasskey}<Field name="new-password" label={t.account.fields.password} />{/if}
    {#if guestProgress.found}
      <div class="card">
        <Tick bind:checked={takesProgress}>
          {t.sync.claim.takeAlong({ what: describeTally(guestProgress.found) })}
        </Tick>
      </div>
    {/if}
    {#if wins.length > 0}
      <div class="card"><WinChoice legend={t.account.yourWins} {wins} bind:unticked /></div>
    {/if}
  </Form>
  {#if CAN_USE_PASSKEYS}
    <Button variant="quiet" onclick={() => (byPasskey = !byPasskey)}>
      {byPasskey ? t.passkeys.passwordInstead : t.passkeys.instead}
    </Button>
  {/if}
  <FormLink question={t.account.haveAccount} link={t.account.signIn} to="sign-in" />
</Page>

<style>
  div {
    padding: 10px 14px 6px;
  }
</style>
