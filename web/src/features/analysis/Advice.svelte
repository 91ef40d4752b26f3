<!-- How the position stands, and the best lines. It keeps its height, so nothing jumps. -->
<script lang="ts">
  import { allowHelp } from '../../services/current-game/fair-play.ts';
  import { endgames } from '../../services/endgames/endgames.svelte.ts';
  import { isSmall } from '../../services/endgames/scope.ts';
  import { masterStateFor } from '../../services/engine/master-data.svelte.ts';
  import {
    describeReason,
    describeResult,
    describeTurn,
    instruction,
  } from '../../services/narration/wording.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Certainty from '../../widgets/study/Certainty.svelte';
  import { describeOutlook } from '../../widgets/study/outlook.ts';
  import type { AnalysisController } from './analysis-controller.svelte.ts';
  import LineButton from './LineButton.svelte';

  let { analysis }: { analysis: AnalysisController } = $props();

  const LINES = 3;
  const { position, input, candidates } = $derived(analysis);
  const { outcome, turn } = $derived(position);
  const outlook = $derived(candidates[0]?.outlook);

  const headline = $derived.by(() => {
    if (outcome) return describeResult(outcome.winner);
    return outlook ? describeOutlook(outlook, turn) : describeTurn(turn);
  });

  /** What stands in place of the lines. */
  const note = $derived.by(() => {
    if (outcome) return describeReason(outcome, position);
    if (input.refused || input.pending || !analysis.advising) return instruction(input);
    if (analysis.inPlay) return t.play.inPlayOnline;
    if (analysis.guarded) return t.analysis.guarded;
    if (masterStateFor(position.rules) === 'loading') return t.master.loading;
    return analysis.failure && t.study.engineFailed({ cause: analysis.failure });
  });

  /** White's part of the bar. It holds still while the next opinion is on its way. */
  let share = $state(0.5);
  $effect(() => {
    if (outlook) share = turn === 'white' ? outlook.expectation : 1 - outlook.expectation;
    else if (outcome?.winner) share = outcome.winner === 'white' ? 1 : 0;
    else if (!analysis.wanted) share = 0.5;
  });
</script>

<section class="card" aria-label={t.analysis.bestLines}>
  <div class="bar" dir="ltr"><span style:scale="{share} 1"></span></div>
  <div class="head">
    <h2>{headline}</h2>
    {#if analysis.wanted && analysis.thinking}<i title={t.play.thinking}></i>{/if}
    {#if outlook}<Certainty proven={outlook.proven} />{/if}
  </div>
  <div class="body">
    <p class="soft" role="status">{note}</p>
    {#if analysis.guarded && !analysis.inPlay && analysis.advising}
      <Button onclick={allowHelp}>{t.analysis.analyseAnyway}</Button>
    {:else if !note}
      <!-- By rank, so that the focus stays where it is while the lines change. -->
      {#each candidates.slice(0, LINES) as candidate, rank (rank)}
        <LineButton {candidate} onplay={(move) => analysis.play(move)} />
      {/each}
      {#if endgames.halt && outlook && !outlook.proven && isSmall(position)}
        <Button onclick={() => (endgames.halt = undefined)}>{t.analysis.solve}</Button>
      {/if}
    {/if}
  </div>
  {#if analysis.current.comment}<p class="comment" dir="auto">{analysis.current.comment}</p>{/if}
</section>

<style>
  section {
    overflow: hidden;
  }

  .bar {
    height: 7px;
    border-bottom: 1px solid var(--edge);
    background: var(--black-body);
    forced-color-adjust: none;
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--white-body);
    transform-origin: left;
    transition: scale 400ms var(--ease);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    min-height: 2rem;
    padding: 4px 12px 0;
  }

  h2 {
    flex: 1 1 8rem;
    font-size: 1rem;
  }

  i {
    width: 12px;
    height: 12px;
    border: 2px solid var(--edge);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: turn 900ms linear infinite;
  }

  .body {
    display: flex;
    flex-direction: column;
    min-height: calc(3 * var(--touch) + 4px);
    padding: 0 4px 4px;
  }

  p:not(:empty) {
    padding: 4px 8px 12px;
  }

  .comment {
    border-top: 1px solid var(--edge);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
