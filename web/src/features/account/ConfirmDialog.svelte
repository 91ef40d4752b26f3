<!-- A change to the account that needs its password. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';

  interface Props extends Omit<ComponentProps<typeof Form>, 'children'> {
    title: string;
    text: string;
    asksForNew?: boolean;
    onclose: () => void;
  }

  let { title, text, asksForNew = false, onclose, ...form }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p class="soft">{text}</p>
  <Form {...form}>
    <!-- Tells a password manager which account is meant. -->
    <input hidden readonly name="username" autocomplete="username" value={identity.me?.name} />
    <Field name="password" label={t.account.currentPassword} />
    {#if asksForNew}<Field name="new-password" />{/if}
  </Form>
</Dialog>
