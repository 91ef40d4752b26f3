<!-- A small board on which the reader makes one move, under the real rules. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { MoveInput } from '../../board/move-input.svelte.ts';
  import { marksAfter, menOf } from '../../board/view.ts';
  import { describePly, describeReason, instruction } from '../../services/narration/wording.ts';
  import { sentences } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Rich from '../../shared/i18n/Rich.svelte';
  import Button from '../../shared/ui/Button.svelte';
  import { playMove, readPosition, replayMoves, type Ply } from '../../shared/wasm/rules.ts';
  import GameBoard from '../../widgets/board/GameBoard.svelte';

  interface Props {
    position: string;
    rules?: string;
    /** Played before it is the reader's turn, where the rule that is shown looks back. */
    moves?: string[];
    label: string;
  }

  let { position, rules, moves = [], label }: Props = $props();

  const first = $derived(readPosition(position, rules));
  const before = $derived(replayMoves(first.text, moves).at(-1));
  const start = $derived(before?.after ?? first);

  let played = $state.raw<Ply>();
  const input = $derived(
    new MoveInput(start, {
      onmove: (move) => (played = playMove(start.text, move)),
    }),
  );

  function describe(ply: Ply): string {
    const { outcome } = ply.after;
    return sentences(describePly(ply), outcome && describeReason(outcome, ply.after));
  }

  function reset() {
    played = undefined;
    input.cancel();
  }
</script>

<div>
  <GameBoard
    {label}
    board={start.board}
    men={played ? menOf(played.after) : input.men}
    marks={played ? marksAfter(played) : { ...marksAfter(before), ...input.marks }}
    onintent={played ? reset : input.handle}
  />
  <div class="caption">
    <p class="soft" role="status">
      {#if played}{describe(played)}{:else}<Rich
          text={t.help.tryIt({ instruction: instruction(input) })}
        />{/if}
    </p>
    {#if played}<Button icon={RotateCcw} label={t.help.again} onclick={reset} />{/if}
  </div>
</div>

<style>
  .caption {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 60px;
    font-size: 0.8125rem;
    line-height: 1.3;
  }

  p {
    flex: 1;
  }

  p :global(b) {
    color: var(--accent);
  }
</style>
