<!-- One tournament, for its organiser, its players and whoever watches. -->
<script lang="ts">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import { onMount, untrack } from 'svelte';
  import { labels } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Notice from '../../shared/ui/Notice.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import Attendance from './Attendance.svelte';
  import Downloads from './Downloads.svelte';
  import { FollowedTournament } from './followed-tournament.svelte.ts';
  import Entries from './organiser/Entries.svelte';
  import NextStep from './organiser/NextStep.svelte';
  import PlayerDialog from './organiser/PlayerDialog.svelte';
  import OwnBoard from './OwnBoard.svelte';
  import Podium from './Podium.svelte';
  import PrintSheet from './PrintSheet.svelte';
  import Projector from './projector/Projector.svelte';
  import Rounds from './Rounds.svelte';
  import Standings from './Standings.svelte';
  import Unavailable from './Unavailable.svelte';
  import { describeFormat, describeProgress } from './wording.ts';

  let { id, projector }: { id: string; projector: boolean } = $props();

  const followed = new FollowedTournament(untrack(() => id));
  const { tournament, failure, round } = $derived(followed);
  const words = $derived(t.tournaments);
  const own = $derived(tournament?.standings.find(({ player }) => player === tournament.you));
  /** The number of the player whom the organiser is seeing to. */
  let chosen = $state<number>();
  const chosenRow = $derived(tournament?.standings.find(({ player }) => player === chosen));

  onMount(() => followed.follow());
</script>

{#if !tournament}
  <Unavailable {failure} />
{:else if projector}
  <Projector {tournament} stalled={failure !== undefined} />
{:else}
  {const { code, status, standings } = $derived(tournament)}
  <Page
    title={tournament.name}
    lead={labels(describeProgress(tournament), describeFormat(tournament))}
    width="wide"
  >
    {#if failure}
      <div role="status"><Notice icon={CloudOff} tone="warn">{words.stalled}</Notice></div>
    {/if}
    {#if status === 'over'}<Podium {standings} />{/if}
    {#if own}<OwnBoard {tournament} {own} />{/if}
    {#if code}<NextStep {followed} {tournament} />{/if}
    <div class="columns">
      {#if round}
        <section><Rounds {followed} {tournament} {round} own={own?.name} /></section>
      {:else if code}
        <section><Entries {followed} {tournament} {code} /></section>
      {/if}
      <section>
        <h2>{round ? words.standings : words.players}</h2>
        <Standings {tournament} onchoose={code ? (player) => (chosen = player) : undefined} />
        {#if code && round && status !== 'over'}<Entries {followed} {tournament} {code} />{/if}
        {#if round}<Downloads {id} />{/if}
        {#if own && status !== 'over'}<Attendance {followed} {own} />{/if}
      </section>
    </div>
  </Page>
  <PrintSheet {tournament} {round} />
  {#if chosenRow}
    <PlayerDialog {followed} {tournament} row={chosenRow} onclose={() => (chosen = undefined)} />
  {/if}
{/if}

<style>
  .columns,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
  }

  @container screen (min-width: 48rem) {
    .columns {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 32px;
    }
  }
</style>
