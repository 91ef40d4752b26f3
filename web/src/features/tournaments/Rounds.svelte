<!-- One round's boards, with the way to the others. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Info from '@lucide/svelte/icons/info';
  import type { Tournament, TournamentBoard, TournamentRound } from '../../api/types.ts';
  import { formatList } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Notice from '../../shared/ui/Notice.svelte';
  import type { FollowedTournament } from './followed-tournament.svelte.ts';
  import ResultDialog from './organiser/ResultDialog.svelte';
  import Pairings from './Pairings.svelte';

  interface Props {
    followed: FollowedTournament;
    tournament: Tournament;
    round: TournamentRound;
    /** The reader's name in it. */
    own?: string;
  }

  let { followed, tournament, round, own }: Props = $props();

  const words = $derived(t.tournaments);
  const last = $derived(tournament.current?.round ?? 0);
  let chosen = $state.raw<{ round: number; board: TournamentBoard }>();
  const choose = (board: TournamentBoard) => (chosen = { round: round.round, board });
</script>

<header>
  <h2>{words.round({ round: round.round })}</h2>
  {#if last > 1}
    <Button
      variant="quiet"
      icon={ChevronLeft}
      label={words.earlier}
      disabled={round.round === 1}
      onclick={() => followed.show(round.round - 1)}
    />
    <Button
      variant="quiet"
      icon={ChevronRight}
      label={words.later}
      disabled={round.round === last}
      onclick={() => followed.show(round.round + 1)}
    />
  {/if}
</header>
<Pairings {tournament} {round} {own} onchoose={tournament.code ? choose : undefined} />
{#if round.gave_up.length > 0}
  <Notice icon={Info}>
    <p>{words.gaveUp}</p>
    {#each round.gave_up as { rule, players }, index (index)}
      <p>{words.concessions[rule]({ names: formatList(players) })}</p>
    {/each}
  </Notice>
{/if}
{#if chosen}
  <ResultDialog {followed} {tournament} {...chosen} onclose={() => (chosen = undefined)} />
{/if}

<style>
  header {
    position: relative;
    display: flex;
    align-items: end;
  }

  h2 {
    flex: 1;
  }

  /* So that the heading is in line with its neighbour's. */
  header :global(.button) {
    margin-block: -12px -10px;
  }
</style>
