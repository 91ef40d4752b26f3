<!-- A change to the account, which needs its password or one of its passkeys. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Confirmation } from '../../api/types.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import type { Attempt, FormValues } from './form.ts';
  import { CAN_USE_PASSKEYS, withPasskey } from './passkeys.ts';

  interface Props extends Omit<ComponentProps<typeof Form>, 'children' | 'submit'> {
    title: string;
    text: string;
    asksForNew?: boolean;
    submit: (proof: Confirmation, value: FormValues) => Attempt;
    onclose: () => void;
  }

  let { title, text, asksForNew = false, submit, onclose, ...form }: Props = $props();

  const { me } = identity;
  const hasChoice = me?.has_password && me.passkeys > 0 && CAN_USE_PASSKEYS;
  let byPassword = $state(me?.has_password ?? true);

  const confirm = (value: FormValues) =>
    byPassword
      ? submit({ password: value('password') }, value)
      : withPasskey((proof) => submit(proof, value));
</script>

<Dialog {title} {onclose}>
  <p class="soft">{text}</p>
  <Form {...form} submit={confirm}>
    <!-- Tells a password manager which account is meant. -->
    <input hidden readonly name="username" autocomplete="username" value={me?.name} />
    {#if byPassword}<Field name="password" label={t.account.currentPassword} />{/if}
    {#if asksForNew}<Field name="new-password" />{/if}
    {#if !byPassword}<p class="soft">{t.passkeys.willConfirm}</p>{/if}
  </Form>
  {#if hasChoice}
    <Button variant="quiet" onclick={() => (byPassword = !byPassword)}>
      {byPassword ? t.passkeys.instead : t.passkeys.passwordInstead}
    </Button>
  {/if}
</Dialog>
