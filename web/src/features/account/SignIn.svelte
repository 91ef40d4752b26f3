<script lang="ts">
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Page from '../../shared/ui/Page.svelte';
  import { signIn } from './actions.ts';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import FormLink from './FormLink.svelte';

  let { name = $bindable() }: { name: string } = $props();
</script>

<Page title={t.account.signIn} width="narrow">
  <Form label={t.account.signIn} submit={(value) => signIn(value('username'), value('password'))}>
    <Field name="username" bind:value={name} />
    <Field name="password" />
  </Form>
  <FormLink link={t.account.forgot} to="recover" />
  <FormLink question={t.account.noAccount} link={t.account.signUp} to="sign-up" />
</Page>
