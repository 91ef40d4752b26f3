<script lang="ts">
  import { ask } from '../api/answer.ts';
  import { api } from '../api/client.ts';
  import Problem from '../app/Problem.svelte';
  import { href, route } from '../app/router.svelte.ts';
  import { describeFailure } from '../messages/failures.ts';
  import { t } from '../messages/ranks.ts';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { nameInAddress } from './address.ts';
  import ProfileView from './ProfileView.svelte';

  const name = $derived(nameInAddress(route.rest));
  const load = () => ask(api.GET('/api/v1/players/{name}', { params: { path: { name } } }));
  let answer = $derived(load());
  const retry = () => (answer = load());
</script>

{#await answer}
  <Page title={t.loading} width="wide" />
{:then { data, failure }}
  {#if data}
    <ProfileView profile={data} />
  {:else if failure.status === 404 || failure.status === 400}
    <Problem title={t.noPlayer} text={t.noPlayerText}>
      <Button variant="primary" href={href('ranks')}>{t.toRanks}</Button>
    </Problem>
  {:else}
    <Problem title={t.noProfile} text={describeFailure(failure)}>
      <Button variant="primary" onclick={retry}>{t.retry}</Button>
      <Button href={href('ranks')}>{t.toRanks}</Button>
    </Problem>
  {/if}
{/await}
