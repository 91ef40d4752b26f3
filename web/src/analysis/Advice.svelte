<!-- How the position stands, and the best lines. It keeps its height, so nothing jumps. -->
<script lang="ts">
  import { describeReason, instruction } from '../board/wording.ts';
  import { masterData } from '../engine/master-data.svelte.ts';
  import { t } from '../messages/analysis.ts';
  import { sideName, t as words } from '../messages/game.ts';
  import { t as masterText } from '../messages/master.ts';
  import { t as playText } from '../messages/play.ts';
  import { t as studyText } from '../messages/study.ts';
  import { session } from '../play/open-session.ts';
  import Certainty from '../study/Certainty.svelte';
  import { describeOutlook } from '../study/wording.ts';
  import Button from '../ui/Button.svelte';
  import type { Explorer } from './explorer.svelte.ts';
  import LineButton from './LineButton.svelte';

  let { explorer }: { explorer: Explorer } = $props();

  const LINES = 3;
  const { position, input, candidates } = $derived(explorer);
  const { outcome, turn } = $derived(position);
  const outlook = $derived(candidates[0]?.outlook);

  const headline = $derived.by(() => {
    if (outcome) return outcome.winner ? words.wins(sideName(outcome.winner)) : words.draw;
    return outlook ? describeOutlook(outlook, turn) : playText.turn(sideName(turn));
  });

  /** What stands in place of the lines. */
  const note = $derived.by(() => {
    if (outcome) return describeReason({ ...outcome, winner: outcome.winner ?? null });
    if (input.refused || input.pending || !explorer.advising) return instruction(input);
    if (explorer.guarded) return t.guarded;
    if (masterData.state === 'loading') return masterText.loading;
    return explorer.failure && studyText.engineFailed(explorer.failure);
  });

  /** White's part of the bar. It holds still while the next opinion is on its way. */
  let share = $state(0.5);
  $effect(() => {
    if (outlook) share = turn === 'white' ? outlook.expectation : 1 - outlook.expectation;
    else if (outcome?.winner) share = outcome.winner === 'white' ? 1 : 0;
    else if (!explorer.wanted) share = 0.5;
  });
</script>

<section class="card" aria-label={t.bestLines}>
  <div class="bar"><span style:scale="{share} 1"></span></div>
  <div class="head">
    <h2>{headline}</h2>
    {#if explorer.wanted && explorer.thinking}<i title={playText.thinking}></i>{/if}
    {#if outlook}<Certainty proven={outlook.proven} />{/if}
  </div>
  <div class="body">
    <p class="soft" role="status">{note}</p>
    {#if explorer.guarded && explorer.advising}
      <Button onclick={() => session.allowHelp()}>{t.analyseAnyway}</Button>
    {:else if !note}
      <!-- By rank, so that the focus stays where it is while the lines change. -->
      {#each candidates.slice(0, LINES) as candidate, rank (rank)}
        <LineButton {candidate} onplay={(move) => explorer.play(move)} />
      {/each}
    {/if}
  </div>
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
    align-items: center;
    gap: 8px;
    height: 32px;
    padding: 4px 12px 0;
  }

  h2 {
    flex: 1;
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

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
