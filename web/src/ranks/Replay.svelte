<!-- A won game to watch or to step through. It opens on the final position. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { PublicWin } from '../api/types.ts';
  import Board from '../board/Board.svelte';
  import MoveList from '../board/MoveList.svelte';
  import { marksAfter, menOf } from '../board/view.ts';
  import { describePly, describeReason } from '../board/wording.ts';
  import { sideName, t as game } from '../messages/game.ts';
  import { t } from '../messages/ranks.ts';
  import Button from '../ui/Button.svelte';
  import { formatDay } from '../ui/format.ts';
  import { playMove, startPosition, type Ply } from '../wasm/rules.ts';

  const MOVE_MS = 1100;

  let { win }: { win: PublicWin } = $props();

  const start = startPosition();
  const plies = $derived.by(() => {
    const played: Ply[] = [];
    for (const move of win.moves) played.push(playMove((played.at(-1)?.after ?? start).text, move));
    return played;
  });
  let shown = $derived(plies.length);
  let playing = $state(false);

  const ply = $derived(plies[shown - 1]);
  const ownMoves = $derived(plies.filter(({ side }) => side === win.side).length);
  const caption = $derived.by(() => {
    if (!ply) return t.start;
    const { outcome } = ply.after;
    return outcome ? describeReason({ ...outcome, winner: win.side }) : describePly(ply);
  });

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => (playing = ++shown < plies.length), MOVE_MS);
    return () => clearInterval(timer);
  });

  function toggle() {
    if (shown === plies.length) shown = 0;
    playing = !playing;
  }

  function onshow(moves: number) {
    [shown, playing] = [moves, false];
  }
</script>

<p class="soft">{t.winSummary(sideName(win.side), ownMoves, formatDay(win.date))}</p>
<div class="board">
  <Board
    label={t.replayBoard(game.opponents[win.level])}
    men={menOf(ply?.after ?? start)}
    marks={marksAfter(ply)}
  />
</div>
<div class="caption">
  <p role="status">{caption}</p>
  <Button variant="primary" icon={playing ? Pause : Play} onclick={toggle}>
    {playing ? t.pause : t.replay}
  </Button>
</div>
<div class="moves"><MoveList {plies} {shown} {onshow} /></div>

<style>
  p {
    font-size: 0.875rem;
    line-height: 1.25;
  }

  .board {
    width: min(100%, max(100cqh - 250px, 260px));
    margin: 0 auto;
  }

  .caption {
    display: grid;
    grid-template: 54px / 1fr auto;
    align-items: center;
    gap: 12px;
    margin: -6px 0;
  }

  .moves {
    display: grid;
    grid-template: 184px / minmax(0, 1fr);
  }
</style>
