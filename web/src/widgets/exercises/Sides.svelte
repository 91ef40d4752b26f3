<!-- Which side the player has, what each side has in hand or how it moves, and a draw that is near. -->
<script lang="ts">
  import Man from '../../board/Man.svelte';
  import { colourOf, sideName } from '../../services/narration/sides.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { otherSide, type Position, type Side } from '../../shared/wasm/rules.ts';
  import DrawCount, { isDrawNear } from '../moves/DrawCount.svelte';

  let { position, player }: { position: Position; player: Side } = $props();

  const { movesToDraw } = $derived(position);
</script>

<div class="soft">
  {#each [player, otherSide(player)] as side (side)}
    {const { hand, phase } = $derived(position[side])}
    <p>
      <Man {side} size="15px" />
      <b>{side === player ? t.exercises.youPlay({ colour: colourOf(side) }) : sideName(side)}</b>
      {t.app.separator}{hand > 0 ? t.exercises.inHand({ men: hand }) : t.game.phases[phase]}
    </p>
  {/each}
  {#if movesToDraw && isDrawNear(movesToDraw)}<DrawCount left={movesToDraw} />{/if}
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
    line-height: 1.25rem;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }

  b {
    color: var(--ink);
  }
</style>
