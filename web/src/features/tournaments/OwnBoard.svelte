<!-- What a player needs to know now: where to sit, or what to wait for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tournament, TournamentRow } from '../../api/types.ts';
  import { colourOf } from '../../services/narration/sides.ts';
  import { myGames } from '../../services/online/my-games.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';

  let { tournament, own }: { tournament: Tournament; own: TournamentRow } = $props();

  const words = $derived(t.tournaments.own);
  const { current, status } = $derived(tournament);
  const board = $derived(
    current?.boards.find(
      ({ white, black, result }) => !result && [white, black].includes(own.name),
    ),
  );
  const game = $derived(board?.game);

  const text = $derived.by(() => {
    if (status === 'over') return words.final({ rank: own.rank, points: own.points });
    if (own.attendance !== 'playing')
      return own.attendance === 'left' ? words.left : words.withdrawn;
    if (board) {
      const side = board.white === own.name ? 'white' : 'black';
      const name = side === 'white' ? board.black : board.white;
      if (tournament.over_the_board) return words.seat({ board: board.board, name, side });
      return game ? words.board({ name, colour: colourOf(side) }) : words.noDevice({ name });
    }
    if (current?.bye === own.name) return words.bye;
    if (current?.round === tournament.rounds) return words.lastGames;
    return tournament.over_the_board ? words.waiting : words.waitingOnline;
  });

  // The socket that calls players to their boards may still be finding its way back.
  $effect(() => void (game && untrack(() => myGames.find(game) ?? myGames.refresh())));
</script>

<div class="card">
  <b><bdi translate="no">{own.name}</bdi></b>
  <p role="status">{text}</p>
  {#if game}<Button variant="primary" href={href('online', game)}>{words.goToBoard}</Button>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 12px 14px;
    border-color: transparent;
    background: var(--accent-wash);
    overflow-wrap: anywhere;
  }

  b {
    font-size: 1.0625rem;
  }
</style>
