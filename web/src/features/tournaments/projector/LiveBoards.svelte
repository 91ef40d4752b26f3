<!-- The games under way, as large as their number allows. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { OnlineGame, TournamentRound } from '../../../api/types.ts';
  import Man from '../../../board/Man.svelte';
  import { menOf } from '../../../board/view.ts';
  import { positionOf } from '../../../game/game.ts';
  import { movesOf } from '../../../services/online/facts.ts';
  import { nameOf } from '../../../services/online/wording.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { keepAsking } from '../../../shared/tasks/keep-asking.ts';
  import type { Side } from '../../../shared/wasm/rules.ts';
  import GameBoard from '../../../widgets/board/GameBoard.svelte';
  import { getLiveGames } from '../requests.ts';

  let { id, round }: { id: string; round: TournamentRound } = $props();

  const REFRESH_MS = 1000;
  const MOST_COLUMNS = 4;

  let games = $state.raw<OnlineGame[]>([]);
  const inOrder = $derived(
    round.boards.flatMap(({ game }) => games.find(({ id }) => id === game) ?? []),
  );
  const columns = $derived(Math.min(Math.ceil(Math.sqrt(inOrder.length)), MOST_COLUMNS));

  async function refresh() {
    games = (await getLiveGames(id)).data?.games ?? games;
  }

  onMount(() => keepAsking(refresh, () => REFRESH_MS));
</script>

{#snippet player(game: OnlineGame, side: Side)}
  <p><Man {side} size="1em" /> <bdi translate="no">{nameOf(game[side])}</bdi></p>
{/snippet}

<ul aria-label={t.tournaments.liveBoards} style:--columns={columns}>
  {#each inOrder as game (game.id)}
    {const position = $derived(positionOf(movesOf(game)))}
    <li>
      {@render player(game, 'black')}
      <GameBoard board={position.board} men={menOf(position)} coordinates={false} />
      {@render player(game, 'white')}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, calc(72vh / var(--columns) - 1em)));
    justify-content: center;
    gap: 0.6em 0.8em;
    padding: 0;
    font-size: calc(0.6em + 0.9em / var(--columns));
    list-style: none;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
