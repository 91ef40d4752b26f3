<!-- The remark on what the board shows, and the next things to do. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Swords from '@lucide/svelte/icons/swords';
  import X from '@lucide/svelte/icons/x';
  import Zap from '@lucide/svelte/icons/zap';
  import { t } from '../messages/review.ts';
  import { t as studyText } from '../messages/study.ts';
  import Certainty from '../study/Certainty.svelte';
  import MoveFlow from '../study/MoveFlow.svelte';
  import PlayOnDialog, { type Challenge } from '../study/PlayOnDialog.svelte';
  import { describeOutlook } from '../study/wording.ts';
  import Button from '../ui/Button.svelte';
  import { isPoor, type JudgedTurn } from './findings.ts';
  import RemarkCard from './RemarkCard.svelte';
  import { remarkOn } from './remarks.ts';
  import type { Tour } from './tour.svelte.ts';

  let { tour }: { tour: Tour } = $props();

  const { retry, line, turn } = $derived(tour);
  const judged = $derived(turn && tour.judged[turn.index]);
  let challenge = $state.raw<Challenge>();
  let box: HTMLElement;
  let pressed = false;

  function playOn({ ply }: JudgedTurn) {
    challenge = {
      position: tour.position,
      side: ply.side,
      opponent: tour.subject.record?.opponent,
    };
  }

  // Most of these buttons give way to others when pressed, and the focus must not be lost with them.
  $effect(() => {
    void [retry, line, turn];
    if (pressed && document.activeElement === document.body) box.querySelector('button')?.focus();
    pressed = false;
  });
</script>

{#snippet leave()}
  <Button icon={X} label={t.backToGame} onclick={() => tour.show(tour.shown)} />
{/snippet}

{#snippet better(turn: JudgedTurn)}
  <Button icon={Eye} onclick={() => tour.showBetter(turn)}>{t.showBetter}</Button>
{/snippet}

{#snippet again(turn: JudgedTurn)}
  <Button variant="primary" icon={RotateCcw} onclick={() => tour.tryAgain(turn)}>
    {t.tryAgain}
  </Button>
{/snippet}

<div bind:this={box} onclickcapture={() => (pressed = true)}>
  <RemarkCard {...remarkOn(tour)}>
    {#if retry}
      {#if retry.attempt && !retry.solved}
        {@render again(retry.turn)}
      {:else if !tour.position.outcome}
        <Button
          variant={retry.solved ? 'primary' : 'plain'}
          icon={Swords}
          onclick={() => playOn(retry.turn)}
        >
          {studyText.playOn}
        </Button>
      {/if}
      {#if !retry.solved}
        {@render better(retry.turn)}
      {:else if tour.stops.some(({ index }) => index > retry.turn.index)}
        <Button icon={Zap} onclick={() => tour.nextStop()}>{t.next}</Button>
      {/if}
      {@render leave()}
    {:else if line}
      <div class="line">
        <MoveFlow
          entries={line.turns}
          current={line.turns[line.shown - 1]}
          onshow={({ index }) => tour.showInLine(index - line.turn.index + 1)}
        />
      </div>
      {@render leave()}
    {:else if judged && isPoor(judged.judgement)}
      {@render again(judged)}
      {@render better(judged)}
    {:else if judged}
      {const { outlook } = $derived(judged.judgement.played)}
      <p class="outlook">
        <span>
          <span class="soft">{t.outlook}</span>
          {describeOutlook(outlook, judged.ply.side)}
        </span>
        {#if outlook.proven !== judged.judgement.proven}<Certainty proven={outlook.proven} />{/if}
      </p>
    {:else if !turn && tour.turns.length > 0}
      {#if tour.stops.length > 0}
        <Button variant="primary" icon={Zap} onclick={() => tour.nextStop()}>{t.firstStop}</Button>
      {/if}
      <Button onclick={() => tour.show(1)}>{t.replay}</Button>
    {/if}
  </RemarkCard>
</div>

{#if challenge}<PlayOnDialog {challenge} onclose={() => (challenge = undefined)} />{/if}

<style>
  .line {
    --wrap: nowrap;
    flex: 1;
    overflow-x: auto;
    scrollbar-width: none;
  }

  .outlook {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 36px;
    padding: 0 10px;
    border-radius: var(--radius-small);
    background: var(--bg);
  }
</style>
