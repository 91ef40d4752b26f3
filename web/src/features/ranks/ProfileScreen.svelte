<script lang="ts">
  import { api } from '../../api/client.ts';
  import { resultOf } from '../../api/result.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href, type ScreenProps } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import Problem from '../../shared/ui/Problem.svelte';
  import { describeFailure } from '../../services/identity/failures.ts';
  import { nameInAddress } from '../../widgets/points/profile-address.ts';
  import ProfileView from './ProfileView.svelte';

  let { path }: ScreenProps = $props();

  const name = $derived(nameInAddress(path));
  const load = () => resultOf(api.GET('/api/v1/players/{name}', { params: { path: { name } } }));
  let answer = $derived(load());
  const retry = () => (answer = load());
</script>

{#await answer}
  <Page title={t.ranks.loading} width="wide" />
{:then { data, failure }}
  {#if data}
    <ProfileView profile={data} />
  {:else if failure.status === 404 || failure.status === 400}
    <Problem title={t.ranks.noPlayer} text={t.ranks.noPlayerText}>
      <Button variant="primary" href={href('ranks')}>{t.ranks.toRanks}</Button>
    </Problem>
  {:else}
    <Problem title={t.ranks.noProfile} text={describeFailure(failure)}>
      <Button variant="primary" onclick={retry}>{t.ranks.retry}</Button>
      <Button href={href('ranks')}>{t.ranks.toRanks}</Button>
    </Problem>
  {/if}
{/await}
