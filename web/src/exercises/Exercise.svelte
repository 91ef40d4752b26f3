<!-- The screen of a lesson's step or a puzzle: the board, the coach and the controls. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import Board from '../board/Board.svelte';
  import HintButton from '../hints/HintButton.svelte';
  import { t } from '../messages/exercises.ts';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Point } from '../wasm/rules.ts';
  import type { Attempt } from './attempt.svelte.ts';
  import Coach from './Coach.svelte';
  import { coachingOf, type Script } from './coaching.ts';
  import './exercise-layout.css';
  import Sides from './Sides.svelte';

  interface Props {
    attempt: Attempt;
    script: Script;
    /** Points to mark until the first move. */
    focus?: readonly Point[];
    next: string;
    onnext: () => void;
    head: Snippet;
    /** Buttons beside the usual ones. */
    tools?: Snippet;
    /** What is worth having, but may lie below the edge of a small screen. */
    children?: Snippet;
  }

  let { attempt, script, focus, next, onnext, head, tools, children }: Props = $props();

  let board: HTMLElement;
  let controls: HTMLElement;
  let usedControls = false;
  const untouched = $derived(
    attempt.plies.length === 0 && !attempt.input?.pending && !attempt.hint,
  );

  const hasLostFocus = () => document.activeElement?.matches('body, :disabled');

  $effect(() => {
    const current = attempt;
    return () => current.stop();
  });

  // The keyboard goes round with no Tab: from the board to Next, and back when a button has gone.
  $effect(() => {
    const { stage, finished } = attempt;
    if (finished && board.querySelector(':focus-visible')) {
      controls.querySelector<HTMLElement>('button:last-child')?.focus();
    } else if (stage !== 'missed' && usedControls && hasLostFocus()) {
      board.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    }
  });
</script>

<div class="exercise">
  <div class="exercise-head">{@render head()}</div>
  <div class="exercise-coach"><Coach {...coachingOf(attempt, script)} /></div>
  <div class="exercise-board" bind:this={board}>
    <Board
      main
      men={attempt.men}
      marks={untouched ? { ...attempt.marks, focus } : attempt.marks}
      onintent={attempt.handle}
    />
  </div>
  <div class="exercise-sides">
    <Sides position={attempt.position} player={attempt.start.turn} />
  </div>
  <div
    class="exercise-controls card"
    role="group"
    aria-label={t.controls}
    bind:this={controls}
    onfocusin={() => (usedControls = true)}
  >
    {#if attempt.finished}
      <ToolButton icon={RotateCcw} onclick={() => attempt.restart()}>{t.again}</ToolButton>
    {:else}
      <HintButton
        hint={attempt.hint}
        disabled={attempt.stage === 'watching'}
        onclick={() => attempt.askForHint()}
      />
    {/if}
    {@render tools?.()}
    {#if attempt.finished}
      <ToolButton icon={ArrowRight} primary onclick={onnext}>{next}</ToolButton>
    {:else if attempt.stage === 'missed'}
      <ToolButton icon={Undo} primary onclick={() => attempt.retry()}>{t.tryAgain}</ToolButton>
    {/if}
  </div>
  {#if children}<div class="exercise-more">{@render children()}</div>{/if}
</div>
