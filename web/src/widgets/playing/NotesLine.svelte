<!-- The small print under the board: a note or a warning, and how near the draw is. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { announce } from '../../shared/ui/announcer.svelte.ts';
  import DrawCount, { isDrawNear } from '../moves/DrawCount.svelte';
  import type { BoardView } from './board-view.svelte.ts';

  interface Props {
    view: BoardView;
    note: string;
    /** Takes the note's place. */
    warning?: string;
    children?: Snippet;
  }

  let { view, note, warning, children }: Props = $props();

  const left = $derived(view.result ? undefined : view.position.movesToDraw);

  $effect(() => {
    if (left && isDrawNear(left) && view.live) announce(t.play.drawUnless({ moves: left }));
  });
</script>

<div class="notes soft">
  {#if warning}
    <p class="warning"><TriangleAlert size={13} aria-hidden="true" />{warning}</p>
  {:else}
    <p>{note}</p>
  {/if}
  {#if left !== undefined}<DrawCount {left} />{/if}
  {@render children?.()}
</div>

<style>
  .notes {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 8px;
    padding: 0 4px;
    font-size: 0.78rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.125rem;
  }

  p {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .warning {
    color: var(--warn);
    font-weight: 680;
  }
</style>
