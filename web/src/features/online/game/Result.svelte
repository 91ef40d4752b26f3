<script lang="ts">
  import { describeReason, describeResult } from '../../../services/narration/wording.ts';
  import { describeChange } from '../../../services/online/wording.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import ResultCard from '../../../widgets/playing/ResultCard.svelte';
  import type { OnlineController } from './online-controller.svelte.ts';

  let { online }: { online: OnlineController } = $props();

  const { game, side } = $derived(online);
  const { result } = $derived(online.view);
  const change = $derived(side && game[side]?.rating_change);
  const headline = $derived.by(() => {
    if (!result) return t.online.game.aborted;
    return side && result.winner === side ? t.online.game.youWin : describeResult(result.winner);
  });
</script>

<ResultCard
  winner={result?.winner ?? null}
  {headline}
  reason={result ? describeReason(result) : t.online.game.abortedText}
>
  {#if typeof change === 'number'}
    <p class="soft">
      <b class={{ gain: change > 0 }}>{describeChange(change)}</b>
      {t.ratings.rating}
    </p>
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

  b {
    color: var(--ink);
    font-size: 1.125rem;
  }

  .gain {
    color: var(--good);
  }
</style>
