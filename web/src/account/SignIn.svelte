<script lang="ts">
  import { t } from '../messages/account.ts';
  import Page from '../ui/Page.svelte';
  import { signIn } from './actions.ts';
  import Aside from './Aside.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import { identity } from './identity.svelte.ts';
</script>

<Page title={t.signIn} width="narrow">
  <Form label={t.signIn} submit={(value) => signIn(value('username'), value('password'))}>
    <Field name="username" value={identity.me?.name} />
    <Field name="password" />
  </Form>
  <Aside link={t.forgot} to="recover" />
  <Aside question={t.noAccount} link={t.signUp} to="sign-up" />
</Page>
