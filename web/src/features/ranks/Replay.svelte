<!-- A won game to watch or to step through. It opens on the final position. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { PublicWin } from '../../api/types.ts';
  import { marksAfter, menOf } from '../../board/view.ts';
  import { colourOf } from '../../services/narration/sides.ts';
  import { describePly, describeReason } from '../../services/narration/wording.ts';
  import { formatDay } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import { replayMoves, startPosition } from '../../shared/wasm/rules.ts';
  import GameBoard from '../../widgets/board/GameBoard.svelte';
  import MoveList from '../../widgets/moves/MoveList.svelte';

  const MOVE_MS = 1100;

  let { win }: { win: PublicWin } = $props();

  const start = startPosition();
  const plies = $derived(replayMoves(start.text, win.moves));
  let shown = $derived(plies.length);
  let playing = $state(false);

  const ply = $derived(plies[shown - 1]);

  const caption = $derived.by(() => {
    if (!ply) return t.ranks.start;
    const { outcome } = ply.after;
    return outcome ? describeReason(outcome, ply.after) : describePly(ply);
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

<p class="soft">
  {t.ranks.winSummary({
    colour: colourOf(win.side),
    moves: plies.length,
    day: formatDay(win.date),
  })}
</p>
<div class="board">
  <GameBoard
    label={t.ranks.replayBoard({ level: win.level })}
    men={menOf(ply?.after ?? start)}
    marks={marksAfter(ply)}
  />
</div>
<div class="caption">
  <p role="status">{caption}</p>
  <Button variant="primary" icon={playing ? Pause : Play} onclick={toggle}>
    {playing ? t.ranks.pause : t.ranks.replay}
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
    display: flex;
    flex-wrap: wrap;
    min-height: 3.375rem;
    align-items: center;
    gap: 4px 12px;
  }

  .caption p {
    flex: 1 1 9rem;
  }

  .moves {
    display: grid;
    grid-template: 11.5rem / minmax(0, 1fr);
  }
</style>
