<script lang="ts">
  import { t } from '../messages/account.ts';
  import Page from '../ui/Page.svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import { recover } from './actions.ts';
  import Aside from './Aside.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import { identity } from './identity.svelte.ts';
</script>

<Page title={t.recover} lead={t.recoverLead} width="narrow">
  <Form
    label={t.recover}
    submit={(value) => recover(value('username'), value('code'), value('new-password'))}
    ondone={() => toasts.show(t.passwordChanged)}
  >
    <Field name="username" value={identity.me?.name} />
    <Field name="code" />
    <Field name="new-password" />
  </Form>
  <Aside question={t.remembered} link={t.signIn} to="sign-in" />
</Page>
