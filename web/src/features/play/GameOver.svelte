<!-- The result, in place of the status, so that the final position stays in view. -->
<script lang="ts">
  import Equal from '@lucide/svelte/icons/equal';
  import Man from '../../board/Man.svelte';
  import type { GameEnding, GameRecord } from '../../game/game-record.ts';
  import { winOf } from '../../game/win-record.ts';
  import { colourOf } from '../../services/narration/sides.ts';
  import { describeReason, describeResult } from '../../services/narration/wording.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Rich from '../../shared/i18n/Rich.svelte';
  import EarnedPoints from '../../widgets/points/EarnedPoints.svelte';

  let { record, result }: { record: GameRecord; result: GameEnding } = $props();

  const win = $derived(winOf(record));
  const againstComputer = $derived(record.opponent !== 'friend');
  const headline = $derived.by(() => {
    const { winner } = result;
    if (againstComputer && winner === record.side)
      return t.play.youWin({ colour: colourOf(winner) });
    return describeResult(winner);
  });
</script>

<div class="result card">
  <span class="emblem">
    {#if result.winner}<Man side={result.winner} size="30px" />{:else}<Equal
        size={28}
        aria-hidden="true"
      />{/if}
  </span>
  <div class="words">
    <h2>{headline}</h2>
    <p><span class="visually-hidden">{t.play.gameOver}</span> {describeReason(result)}</p>
  </div>
  {#if win}
    <EarnedPoints earned={win} />
  {:else if againstComputer}
    <p class="points"><Rich text={t.points.total({ points: 0 })} /></p>
  {/if}
</div>

<style>
  .result {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 4px 10px;
    padding: 1px 6px 1px 12px;
    border-color: var(--accent);
    background: var(--accent-wash);
    animation: arrive 420ms var(--ease);
  }

  .emblem {
    display: flex;
    color: var(--accent);
  }

  .words {
    flex: 1 1 7rem;
  }

  h2 {
    font-size: 1.0625rem;
  }

  p {
    font-size: 0.8125rem;
    line-height: 1.15;
  }

  .points {
    display: grid;
    padding: 5px 9px;
    border-radius: 9px;
    color: var(--soft);
    font-size: 0.6875rem;
    text-align: center;
  }

  .points :global(b) {
    font-size: 1.125rem;
  }

  @container column (max-width: 18.7rem) {
    .emblem {
      display: none;
    }
  }

  @container column (min-width: 31.25rem) {
    .result {
      gap: 14px;
      padding: 0 10px 0 16px;
    }

    h2 {
      font-size: 1.375rem;
    }

    .words p {
      font-size: 0.9375rem;
    }
  }

  @keyframes arrive {
    from {
      scale: 0.9;
    }

    60% {
      scale: 1.02;
    }
  }
</style>
