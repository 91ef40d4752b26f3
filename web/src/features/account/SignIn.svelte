<script lang="ts">
  import Fingerprint from '@lucide/svelte/icons/fingerprint-pattern';
  import type { Failure } from '../../api/result.ts';
  import { describeFailure } from '../../services/identity/failures.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import { Submission } from '../../shared/ui/submission.svelte.ts';
  import { signIn } from './actions.ts';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import FormLink from './FormLink.svelte';
  import { CAN_USE_PASSKEYS, signInWithPasskey } from './passkeys.ts';

  let { name = $bindable() }: { name: string } = $props();

  const passkey = new Submission<Failure>();
</script>

<Page title={t.account.signIn} width="narrow">
  {#if CAN_USE_PASSKEYS}
    <Button
      icon={Fingerprint}
      aria-disabled={passkey.busy}
      onclick={() => passkey.run(signInWithPasskey)}
    >
      {t.passkeys.signIn}
    </Button>
    {#if passkey.failure}<p role="alert">{describeFailure(passkey.failure)}</p>{/if}
  {/if}
  <Form label={t.account.signIn} submit={(value) => signIn(value('username'), value('password'))}>
    <Field name="username" bind:value={name} />
    <Field name="password" />
  </Form>
  <FormLink link={t.deviceLink.follow} to="device" />
  <FormLink link={t.account.forgot} to="recover" />
  <FormLink question={t.account.noAccount} link={t.account.signUp} to="sign-up" />
</Page>
