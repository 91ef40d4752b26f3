<script lang="ts">
  import { points } from '../../services/points/points.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Page from '../../shared/ui/Page.svelte';
  import WinChoice from '../../widgets/points/WinChoice.svelte';
  import { signUp } from './actions.ts';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import type { FieldName } from './form.ts';
  import FormLink from './FormLink.svelte';

  let { name = $bindable() }: { name: string } = $props();

  let unticked = $state<string[]>([]);
  const wins = $derived(points.ofGuests);

  function submit(value: (field: FieldName) => string) {
    const [offered, ticked] = [wins, wins.filter(({ seed }) => !unticked.includes(seed))];
    const claim = (account: string) => points.claim(account, offered, ticked);
    return signUp(value('username'), value('new-password'), claim);
  }
</script>

<Page title={t.account.signUp} lead={t.account.signUpLead} width="narrow">
  <Form label={t.account.signUp} {submit}>
    <Field name="username" bind:value={name} hint={t.account.nameHint} />
    <Field name="new-password" label={t.account.fields.password} />
    {#if wins.length > 0}
      <div class="card"><WinChoice legend={t.account.yourWins} {wins} bind:unticked /></div>
    {/if}
  </Form>
  <FormLink question={t.account.haveAccount} link={t.account.signIn} to="sign-in" />
</Page>

<style>
  div {
    padding: 10px 14px 6px;
  }
</style>
