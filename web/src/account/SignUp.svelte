<script lang="ts">
  import { t } from '../messages/account.ts';
  import { points, pointsOf } from '../points/points.svelte.ts';
  import { formatNumber } from '../ui/format.ts';
  import Page from '../ui/Page.svelte';
  import { signUp } from './actions.ts';
  import Aside from './Aside.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';

  let claim = $state(true);
  const wins = $derived(points.unclaimed);
</script>

<Page title={t.signUp} lead={t.signUpLead} width="narrow">
  <Form
    label={t.signUp}
    submit={(value) => signUp(value('username'), value('new-password'), claim ? wins : [])}
  >
    <Field name="username" hint={t.nameHint} />
    <Field name="new-password" label={t.fields.password} />
    {#if wins.length > 0}
      <label class="card">
        <input type="checkbox" bind:checked={claim} />
        {t.claimWins(wins.length, formatNumber(pointsOf(wins)))}
      </label>
    {/if}
  </Form>
  <Aside question={t.haveAccount} link={t.signIn} to="sign-in" />
</Page>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: var(--touch);
    padding: 10px 14px;
    font-size: 0.875rem;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: var(--accent);
  }
</style>
