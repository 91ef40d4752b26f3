<!-- Which side the player has, what each side has in hand or how it moves, and a draw that is near. -->
<script lang="ts">
  import Man from '../board/Man.svelte';
  import { t } from '../messages/exercises.ts';
  import { sideName, t as words } from '../messages/game.ts';
  import { t as play } from '../messages/play.ts';
  import { otherSide, type Position, type Side } from '../wasm/rules.ts';

  const NEAR_DRAW = 10;

  let { position, player }: { position: Position; player: Side } = $props();

  const { movesToDraw } = $derived(position);
</script>

<div class="soft">
  {#each [player, otherSide(player)] as side (side)}
    {const { hand, phase } = $derived(position[side])}
    <p>
      <Man {side} size="15px" />
      <b>{side === player ? t.youPlay(sideName(side)) : sideName(side)}</b>
      {#if movesToDraw === undefined || movesToDraw > NEAR_DRAW}
        · {hand > 0 ? t.inHand(hand) : words.phases[phase]}
      {/if}
    </p>
    {#if side === player && movesToDraw !== undefined && movesToDraw <= NEAR_DRAW}
      <p class="draw">{movesToDraw > 0 ? play.drawIn(movesToDraw) : words.draw}</p>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 2px 6px;
    padding: 0 2px;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    line-height: 20px;
  }

  p {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  b {
    color: var(--ink);
  }

  .draw {
    color: var(--warn);
    font-weight: 680;
  }
</style>
