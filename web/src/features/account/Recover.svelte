<script lang="ts">
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Page from '../../shared/ui/Page.svelte';
  import { toasts } from '../../shared/ui/toasts.svelte.ts';
  import { recover } from './actions.ts';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import FormLink from './FormLink.svelte';

  let { name = $bindable() }: { name: string } = $props();
</script>

<Page title={t.account.recover} lead={t.account.recoverLead} width="narrow">
  <Form
    label={t.account.recover}
    submit={(value) => recover(value('username'), value('code'), value('new-password'))}
    ondone={() => toasts.show(t.account.passwordChanged)}
  >
    <Field name="username" bind:value={name} />
    <Field name="code" />
    <Field name="new-password" />
  </Form>
  <FormLink question={t.account.remembered} link={t.account.signIn} to="sign-in" />
</Page>
