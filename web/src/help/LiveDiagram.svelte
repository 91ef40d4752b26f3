<!-- A small board on which the reader makes one move, under the real rules. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Board from '../board/Board.svelte';
  import { MoveInput } from '../board/move-input.svelte.ts';
  import { marksAfter, menOf } from '../board/view.ts';
  import { describePly, describeReason, instruction } from '../board/wording.ts';
  import { t } from '../messages/help.ts';
  import Button from '../ui/Button.svelte';
  import { playMove, readPosition, type Ply } from '../wasm/rules.ts';

  let { position, label }: { position: string; label: string } = $props();

  let played = $state.raw<Ply>();
  const input = $derived(
    new MoveInput(readPosition(position), {
      onmove: (move) => (played = playMove(position, move)),
    }),
  );

  function describe(ply: Ply): string {
    const { outcome } = ply.after;
    const ending = outcome && describeReason({ ...outcome, winner: outcome.winner ?? null });
    return `${describePly(ply)} ${ending ?? ''}`;
  }

  function reset() {
    played = undefined;
    input.cancel();
  }
</script>

<div>
  <Board
    {label}
    men={played ? menOf(played.after) : input.men}
    marks={played ? marksAfter(played) : input.marks}
    onintent={played ? reset : input.handle}
  />
  <div class="caption">
    <p class="soft" role="status">
      {#if played}{describe(played)}{:else}<b>{t.tryIt}:</b> {instruction(input)}{/if}
    </p>
    {#if played}<Button icon={RotateCcw} label={t.again} onclick={reset} />{/if}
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

  b {
    color: var(--accent);
  }
</style>
