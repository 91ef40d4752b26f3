<!--
  The layout of every screen that has a board: one column when upright, and a column beside the board
  when not. No part has a fixed height, so text that outgrows its room makes the page scroll and is
  never cut. A part above the board reserves the height that it usually needs, so the board stays put.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import InTurn from '../../shared/ui/InTurn.svelte';
  import { screenShape } from './shape.ts';

  interface Props {
    /** The heading for screen readers, unless `head` has one. */
    title?: string;
    /** In `rem`: what the parts that must be seen with the board take when upright. */
    reserve: number;
    /** Keeps the controls at the foot of the screen, where nothing above them can move them. */
    pinned?: boolean;
    /** Leaves room for one row under the controls, if the board can spare it. */
    suggests?: boolean;
    /** Comes first, or at the top of the column. */
    head?: Snippet;
    /** Just above the board, wherever there is room for that. */
    caption?: Snippet;
    /** The board, and whatever is laid over it. */
    board: Snippet;
    /** What must be seen together with the board. */
    lead: Snippet;
    controls: Snippet;
    /** What may lie below the edge of a small screen. */
    children?: Snippet;
  }

  let {
    title,
    reserve,
    pinned = false,
    suggests = false,
    head,
    caption,
    board,
    lead,
    controls,
    children,
  }: Props = $props();

  const shape = $derived(screenShape());
  const upright = $derived(shape === 'short' || shape === 'tall');

  const parts: { board?: HTMLElement; controls?: HTMLElement } = $state({});

  export function focusBoard(): void {
    parts.board?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** The first of the controls that matches. */
  export function focusControl(selector: string): void {
    parts.controls?.querySelector<HTMLElement>(selector)?.focus();
  }

  /** For choices that are made too far down to be seen with the board. */
  export function revealBoard(): void {
    parts.board?.closest('main')?.scrollTo(0, 0);
  }
</script>

{#snippet more()}
  {#if children}<div class="more"><InTurn>{@render children()}</InTurn></div>{/if}
{/snippet}

<div
  class={['layout', shape, { upright, pinned, suggests, captioned: caption }]}
  style:--reserve="{reserve}rem"
>
  {#if title}<h1 class="visually-hidden">{title}</h1>{/if}
  <div class="head">
    <InTurn>
      {#if shape === 'sideways'}{@render caption?.()}{/if}
      {@render head?.()}
    </InTurn>
  </div>
  <div class="stage">
    {#if caption && shape !== 'sideways'}<div class="caption">
        <InTurn>{@render caption()}</InTurn>
      </div>{/if}
    <div class="ground" dir="ltr">
      <div class="board" bind:this={parts.board}><InTurn>{@render board()}</InTurn></div>
    </div>
  </div>
  <div class="side">
    <div class="lead"><InTurn>{@render lead()}</InTurn></div>
    {#if pinned}{@render more()}{/if}
    <div class="controls" bind:this={parts.controls}><InTurn>{@render controls()}</InTurn></div>
    {#if !pinned && shape !== 'sideways'}{@render more()}{/if}
  </div>
  {#if !pinned && shape === 'sideways'}{@render more()}{/if}
</div>

<style>
  .layout {
    --controls: 44px;
    display: grid;
  }

  .head,
  .stage,
  .side,
  .lead,
  .more {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
  }

  .head,
  .caption,
  .side {
    container: column / inline-size;
  }

  .board {
    position: relative;
    width: var(--board);
    margin-inline: auto;
  }

  .more {
    position: relative;
  }

  .pinned .controls {
    position: sticky;
    bottom: 0;
    z-index: 5;
    margin-top: auto;
    padding: 2px 0 4px;
    background: var(--bg);
  }

  /* The focus must not come to rest behind them. */
  .pinned .side :global(:is(button, a, input, summary)) {
    scroll-margin-bottom: 4rem;
  }

  .upright {
    --edges: 16px;
    --spare: calc(100cqh - var(--reserve) - var(--wrapped, 0px) - var(--extra, 0px));
    --board: min(100cqw - var(--edges), max(var(--spare), 244px), 820px);
    --gap: clamp(2px, (var(--spare) - var(--board)) / 8, 12px);
    grid-template: auto auto 1fr / minmax(0, 1fr);
    width: min(100cqw - 16px, max(var(--board), 25rem));
    min-height: 100%;
    margin: 0 auto;
  }

  /* A phone's board runs from edge to edge. */
  @container screen (max-width: 520px) {
    .upright {
      --edges: 0px;
    }

    .upright .ground {
      --board-plain: none;
      margin-inline: calc(50% - 50cqw);
      background: var(--board-ground);
      forced-color-adjust: none;
    }
  }

  /* Only where that leaves the points large enough for a finger. */
  @container screen (min-height: 33.25rem) {
    .upright.suggests {
      --extra: 2.875rem;
    }
  }

  /* In a narrow column, the texts take a line more. */
  @container screen (max-width: 22rem) {
    .upright {
      --wrapped: 2.75rem;
    }
  }

  .upright .head:has(:global(*)),
  .upright .stage {
    margin-bottom: var(--gap);
  }

  .layout:not(.pinned, .wide) .more {
    padding-bottom: 8px;
  }

  .tall,
  .wide {
    --controls: 50px;
  }

  .tall {
    --gap: clamp(4px, (var(--spare) - var(--board)) / 8, 14px);
  }

  .layout:not(.upright) {
    grid-template:
      'stage head' auto
      'stage side' 1fr
      'more more' auto
      / var(--board) minmax(0, var(--column));
    justify-content: center;
  }

  .layout:not(.upright) .stage {
    position: sticky;
    top: var(--margin);
    grid-area: stage;
    align-self: start;
  }

  .layout:not(.upright) .head:has(:global(*)) {
    margin-bottom: var(--gap);
  }

  .sideways {
    --board: min(100cqh - 16px, max(100cqw - var(--beside, 15rem), 40cqw));
    --column: 26rem;
    --gap: 4px;
    --margin: 8px;
    column-gap: 10px;
    padding-block: 8px 0;
    padding-inline: 4px 8px;
  }

  .sideways.pinned {
    --beside: 17.5rem;
  }

  .layout.sideways:not(.pinned) {
    grid-template-rows: 1fr auto auto;
  }

  .sideways > .more {
    grid-area: more;
    margin-top: 8px;
  }

  .wide {
    --caption: 0px;
    --column: clamp(18rem, 30cqw, 23rem);
    --board: min(100cqh - 38px - var(--caption), max(100cqw - var(--column) - 56px, 40cqw), 880px);
    --gap: 10px;
    --margin: clamp(12px, (100cqh - var(--board) - var(--caption)) / 2, 48px);
    column-gap: 24px;
    padding: var(--margin) 16px 0;
  }

  .wide.captioned {
    --caption: 4.625rem;
  }

  .wide.pinned {
    --caption: 2.875rem;
    --column: clamp(20rem, 34cqw, 26rem);
  }

  .wide .caption {
    display: grid;
    min-height: calc(var(--caption) - var(--gap));
  }

  /* A part that asks for it takes whatever height the others leave. */
  .wide .lead:has(:global(.fills)) {
    flex: 1;
  }
</style>
