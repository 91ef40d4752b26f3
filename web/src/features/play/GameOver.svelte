<script lang="ts">
  import type { GameEnding } from '../../game/game-record.ts';
  import { positionOf, type Game } from '../../game/game.ts';
  import { winOf } from '../../game/win-record.ts';
  import { colourOf } from '../../services/narration/sides.ts';
  import { describeReason, describeResult } from '../../services/narration/wording.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Rich from '../../shared/i18n/Rich.svelte';
  import ResultCard from '../../widgets/playing/ResultCard.svelte';
  import EarnedPoints from '../../widgets/points/EarnedPoints.svelte';

  let { game, result }: { game: Game; result: GameEnding } = $props();

  const { record } = $derived(game);

  const win = $derived(winOf(record));
  const againstComputer = $derived(record.opponent !== 'friend');
  const headline = $derived.by(() => {
    const { winner } = result;
    if (againstComputer && winner === record.side)
      return t.play.youWin({ colour: colourOf(winner) });
    return describeResult(winner);
  });
  const reason = $derived(
    againstComputer && result.reason === 'agreement'
      ? t.play.drawAccepted
      : describeReason(result, positionOf(game)),
  );
</script>

<ResultCard winner={result.winner} {headline} {reason}>
  {#if win}
    <EarnedPoints earned={win} />
  {:else if againstComputer}
    <p class="soft"><Rich text={t.points.total({ points: 0 })} /></p>
  {/if}
</ResultCard>

<style>
  p {
    display: grid;
    padding: 5px 9px;
    font-size: 0.6875rem;
    line-height: 1.15;
    text-align: center;
  }

  p :global(b) {
    font-size: 1.125rem;
  }
</style>
