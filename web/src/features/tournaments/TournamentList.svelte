<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { onMount } from 'svelte';
  import { api } from '../../api/client.ts';
  import { resultOf, type Failure } from '../../api/result.ts';
  import type { TournamentSummary } from '../../api/types.ts';
  import { noteHost } from '../../services/identity/session.ts';
  import { formatDate } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import { keepAsking } from '../../shared/tasks/keep-asking.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import CodeForm from '../../widgets/online/CodeForm.svelte';
  import LinkRow from '../../widgets/online/LinkRow.svelte';
  import Refusal from '../../widgets/online/Refusal.svelte';

  const REFRESH_MS = 10_000;

  const words = $derived(t.tournaments);
  let tournaments = $state.raw<TournamentSummary[]>([]);
  let failure = $state.raw<Failure>();

  async function refresh() {
    const answer = await resultOf(api.GET('/api/v1/tournaments'));
    noteHost(answer.failure);
    [tournaments, failure] = [answer.data?.tournaments ?? tournaments, answer.failure];
  }

  onMount(() => keepAsking(refresh, () => REFRESH_MS));
</script>

<Page title={words.title} lead={words.lead}>
  <div class="card"><CodeForm /></div>
  <Button icon={Plus} href={href('tournaments', 'new')}>{words.make}</Button>
  <Refusal {failure} />
  {#if tournaments.length > 0}
    <h2>{words.mine}</h2>
    <ul aria-label={words.mine}>
      {#each tournaments as { id, name, organiser, over, created_at: created } (id)}
        <LinkRow
          href={href('tournaments', id)}
          {name}
          details={formatDate(Date.parse(created))}
          state={over ? words.over : organiser ? words.youOrganise : words.youPlay}
        />
      {/each}
    </ul>
  {/if}
</Page>

<style>
  div {
    padding: 12px 14px 14px;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 0;
  }
</style>
