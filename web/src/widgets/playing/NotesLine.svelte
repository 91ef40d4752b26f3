<!-- The small print under the board: the game if it is not the standard one, a note or a warning, and how near the draw is. -->
<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { announce } from '../../shared/ui/announcer.svelte.ts';
  import { STANDARD } from '../../shared/wasm/rules.ts';
  import RulesButton from '../how-to-play/RulesButton.svelte';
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

  const placing = $derived(view.position.white.hand + view.position.black.hand > 0);
  const stoodTwice = $derived(!view.result && view.position.timesStood === 2);

  $effect(() => {
    if (!view.live) return;
    if (stoodTwice) announce(t.play.stoodTwice);
    if (left && isDrawNear(left))
      announce((placing ? t.play.drawUnlessPlacing : t.play.drawUnless)({ moves: left }));
  });
</script>

<div class="notes soft">
  <RulesButton rules={view.position.rules} />
  {#if warning}
    <p class="warning"><TriangleAlert size={13} aria-hidden="true" />{warning}</p>
  {:else if view.position.rules === STANDARD || (note && !stoodTwice)}
    <p>{note}</p>
  {/if}
  {#if stoodTwice}
    <p class="warning"><Repeat size={13} aria-hidden="true" />{t.play.onceMore}</p>
  {:else if left !== undefined}
    <DrawCount {left} {placing} />
  {/if}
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
