<!-- The remark on what the board shows, and the next things to do. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Swords from '@lucide/svelte/icons/swords';
  import X from '@lucide/svelte/icons/x';
  import Zap from '@lucide/svelte/icons/zap';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import MoveFlow from '../../widgets/moves/MoveFlow.svelte';
  import PlayOnDialog, { type PlayOnOptions } from '../../widgets/new-game/PlayOnDialog.svelte';
  import Certainty from '../../widgets/study/Certainty.svelte';
  import { describeOutlook } from '../../widgets/study/outlook.ts';
  import RemarkCard from '../../widgets/study/RemarkCard.svelte';
  import { isPoor, showsHarm } from '../../widgets/study/verdicts.ts';
  import type { JudgedTurn } from './findings.ts';
  import { remarkOn } from './remarks.ts';
  import type { ReviewController } from './review-controller.svelte.ts';

  /** `onshow` says that a button has put something else on the board. */
  let { review, onshow }: { review: ReviewController; onshow: () => void } = $props();

  const { line, turn } = $derived(review);
  const retry = $derived(review.retry?.retry);
  const tried = $derived(review.retry?.turn);
  const judged = $derived(turn && review.judged[turn.index]);
  let fromHere = $state.raw<PlayOnOptions>();
  let box: HTMLElement;
  let pressed = false;

  function playOn({ ply }: JudgedTurn) {
    fromHere = {
      position: review.position,
      side: ply.side,
      opponent: review.game.players?.opponent,
    };
  }

  $effect(() => {
    if (line)
      box.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  });

  // Most of these buttons give way to others when pressed, and the focus must not be lost with them.
  $effect(() => {
    void [retry, line, turn];
    if (pressed && document.activeElement === document.body) {
      onshow();
      box.querySelector('button')?.focus();
    }
    pressed = false;
  });
</script>

{#snippet leave()}
  <Button icon={X} label={t.review.backToGame} onclick={() => review.show(review.shown)} />
{/snippet}

{#snippet better(turn: JudgedTurn)}
  <Button onclick={() => review.showBetter(turn)}>{t.review.showBetter}</Button>
{/snippet}

{#snippet again(turn: JudgedTurn)}
  <Button variant="primary" icon={RotateCcw} onclick={() => review.tryAgain(turn)}>
    {t.review.tryAgain}
  </Button>
{/snippet}

<div bind:this={box} onclickcapture={() => (pressed = true)}>
  <RemarkCard {...remarkOn(review)}>
    {#if retry && tried}
      {#if retry.attempt && !retry.solved}
        {@render again(tried)}
      {:else if !review.position.outcome}
        <Button
          variant={retry.solved ? 'primary' : 'plain'}
          icon={Swords}
          onclick={() => playOn(tried)}
        >
          {t.study.playOn}
        </Button>
      {/if}
      {#if !retry.solved}
        {@render better(tried)}
      {:else if review.stops.some(({ index }) => index > tried.index)}
        <Button icon={Zap} onclick={() => review.nextStop()}>{t.review.next}</Button>
      {/if}
      {@render leave()}
    {:else if line}
      <div class="line" dir="ltr">
        <MoveFlow
          entries={line.turns}
          current={line.turns[line.shown - 1]}
          onshow={({ index }) => review.showInLine(index - line.turn.index + 1)}
        />
      </div>
      <span dir="ltr">
        <Button
          variant="primary"
          icon={ChevronRight}
          label={t.review.onward}
          disabled={line.shown === line.turns.length}
          onclick={() => review.step('next')}
        />
      </span>
      {@render leave()}
    {:else if judged && isPoor(judged.judgement)}
      {const { why } = $derived(judged.judgement)}
      {@render again(judged)}
      {#if why && showsHarm(why)}<Button onclick={() => review.showHarm(judged, why)}>
          {t.review.why}
        </Button>{/if}
      {@render better(judged)}
    {:else if judged}
      {const { outlook } = $derived(judged.judgement.played)}
      <p class="outlook">
        <span>{t.review.leadsTo({ outlook: describeOutlook(outlook, judged.ply.side) })}</span>
        {#if outlook.proven !== judged.judgement.proven}<Certainty proven={outlook.proven} />{/if}
      </p>
    {:else if !turn && review.turns.length > 0}
      {#if review.stops.length > 0}
        <Button variant="primary" icon={Zap} onclick={() => review.nextStop()}>
          {t.review.firstStop}
        </Button>
      {/if}
      <Button onclick={() => review.show(1)}>{t.review.replay}</Button>
    {/if}
  </RemarkCard>
</div>

{#if fromHere}<PlayOnDialog {fromHere} onclose={() => (fromHere = undefined)} />{/if}

<style>
  .line {
    --wrap: nowrap;
    flex: 1 1 0;
    overflow-x: auto;
    scrollbar-width: none;
  }

  .outlook {
    display: flex;
    flex-wrap: wrap;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: 0 8px;
    min-height: 36px;
    padding: 0 10px;
    border-radius: var(--radius-small);
    background: var(--bg);
  }
</style>
