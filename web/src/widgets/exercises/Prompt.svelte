<!-- The task, and what there is to say about the last move. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Target from '@lucide/svelte/icons/target';
  import { screenShape } from '../board/shape.ts';
  import type { Coaching } from './coaching.ts';

  let { headline, line, tone }: Coaching = $props();

  const ICONS = { good: CircleCheck, bad: CircleX, hint: Lightbulb, refusal: Target };
  const Icon = $derived(tone ? ICONS[tone] : Target);
</script>

<div class={['card', tone, screenShape()]} role="status">
  <h2><Icon size={18} aria-hidden="true" />{headline}</h2>
  <p>{line}</p>
</div>

<style>
  div {
    --tint: var(--accent);
    display: grid;
    align-content: center;
    gap: 3px;
    /* Room for the longest words of a lesson, so that the board stays put. */
    min-height: 5.875rem;
    padding: 4px 12px;
    transition:
      background 200ms,
      border-color 200ms;
  }

  .tall,
  .wide {
    --headline: 1.0625rem;
    --line: 0.9375rem;
    min-height: 7rem;
  }

  .wide {
    min-height: 9.375rem;
    padding: 8px 18px;
  }

  .sideways {
    flex: 1;
  }

  @container column (max-width: 21rem) {
    .short {
      min-height: 7rem;
    }
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 7px;
    font-size: var(--headline, 0.9375rem);
  }

  h2 :global(svg) {
    color: var(--tint);
  }

  p {
    color: var(--soft);
    font-size: var(--line, 0.85rem);
    line-height: 1.28;
  }

  .good,
  .bad {
    --tint: var(--good);
    border-color: var(--tint);
    background: color-mix(in srgb, var(--tint) 8%, var(--card));
  }

  .bad,
  .refusal {
    --tint: var(--bad);
  }

  :is(.good, .bad) h2,
  :is(.hint, .refusal) p {
    color: var(--tint);
  }

  :is(.good, .bad) p {
    color: var(--ink);
  }
</style>
