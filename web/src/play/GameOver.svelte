<!-- The result, in place of the status, so that the final position stays in view. -->
<script lang="ts">
  import Equal from '@lucide/svelte/icons/equal';
  import Man from '../board/Man.svelte';
  import { describeReason } from '../board/wording.ts';
  import { sideName, t as words } from '../messages/game.ts';
  import { t } from '../messages/play.ts';
  import EarnedPoints from '../points/EarnedPoints.svelte';
  import type { GameRecord, GameResult } from '../storage/game-record.ts';
  import { winOf } from '../storage/win-record.ts';

  let { record, result }: { record: GameRecord; result: GameResult } = $props();

  const win = $derived(winOf(record));
  const againstComputer = $derived(record.opponent !== 'friend');
  const headline = $derived.by(() => {
    if (!result.winner) return words.draw;
    const beatComputer = againstComputer && result.winner === record.side;
    return (beatComputer ? t.youWin : words.wins)(sideName(result.winner));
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
    <p><span class="visually-hidden">{t.gameOver}</span> {describeReason(result)}</p>
  </div>
  {#if win}
    <EarnedPoints earned={win} />
  {:else if againstComputer}
    <p class="points"><b>0</b> {t.pointsEarned}</p>
  {/if}
</div>

<style>
  .result {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 100%;
    padding: 0 6px 0 12px;
    border-color: var(--accent);
    background: var(--accent-wash);
    animation: arrive 420ms var(--ease);
  }

  .emblem {
    display: flex;
    color: var(--accent);
  }

  .words {
    flex: 1;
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

  .points b {
    font-size: 1.125rem;
  }

  @container status (max-width: 299px) {
    .emblem {
      display: none;
    }
  }

  @container status (min-width: 500px) {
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
