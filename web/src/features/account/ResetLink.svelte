<!-- Where the host's link leads someone who is locked out. -->
<script lang="ts">
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { redirect } from '../../shared/router/router.svelte.ts';
  import Page from '../../shared/ui/Page.svelte';
  import { toasts } from '../../shared/ui/toasts.svelte.ts';
  import { recover } from './actions.ts';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import type { Attempt, FormValues } from './form.ts';

  let { name, code }: { name: string; code: string } = $props();

  async function submit(value: FormValues): Attempt {
    const failure = await recover(name, code, value('new-password'));
    return failure?.code === 'wrong-recovery-code' ? { code: 'reset-link-spent' } : failure;
  }

  function ondone() {
    redirect('account');
    toasts.show(t.account.passwordChanged);
  }
</script>

<Page title={t.account.recover} lead={t.account.resetLead({ name })} width="narrow">
  <Form label={t.account.recover} {submit} {ondone}>
    <!-- Tells a password manager which account is meant. -->
    <input hidden readonly name="username" autocomplete="username" value={name} />
    <Field name="new-password" />
  </Form>
</Page>
