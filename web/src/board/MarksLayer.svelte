<!-- The marks that lie over the men. Each has a shape of its own, so that none relies on colour. -->
<script lang="ts">
  import type { Point } from '../shared/wasm/rules.ts';
  import { distance, SIZE, spotOf } from './geometry.ts';
  import type { Marks, Men } from './types.ts';

  let { men, marks }: { men: Men; marks: Marks } = $props();

  const BRACKETS =
    'M-43-22v-9q0-12 12-12h9M22-43h9q12 0 12 12v9M43 22v9q0 12-12 12h-9M-22 43h-9q-12 0-12-12v-9';

  const at = (point: Point) => `translate(${spotOf(point).x} ${spotOf(point).y})`;
  const cross = (reach: number) =>
    `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}`;

  /** An arrow along the x axis, and the transform that lays it between the points. */
  function arrow(from: Point, to: Point) {
    const [start, end] = [spotOf(from), spotOf(to)];
    const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    const tip = distance(start, end) - 6;
    return {
      d: `M20 0H${tip}m-22 -20l22 20l-22 20`,
      transform: `${at(from)} rotate(${degrees})`,
    };
  }
</script>

<svg viewBox="0 0 {SIZE} {SIZE}" aria-hidden="true">
  {#if marks.last}
    {const { from, to, removed } = $derived(marks.last)}
    {#key `${from} ${to}`}
      <g class="last">
        {#if from}<circle class="origin" transform={at(from)} r="27" />{/if}
        <circle class="destination" transform={at(to)} r="41" />
      </g>
    {/key}
    {#each removed ?? [] as point (point)}
      <g class="trace" transform={at(point)}><circle r="27" /><path d={cross(13)} /></g>
    {/each}
  {/if}
  {#each marks.focus ?? [] as point (point)}
    <g class="focus" transform={at(point)}><path d={BRACKETS} /></g>
  {/each}
  {#each marks.targets ?? [] as point (point)}
    <g class="target" transform={at(point)}><circle class="glow" r="22" /><circle r="16" /></g>
  {/each}
  {#if marks.selected}
    <g class="selected" transform={at(marks.selected)}>
      <circle class="glow" r="47" /><circle class="rim" r="43" /><circle r="43" />
    </g>
  {/if}
  {#each marks.removable ?? [] as point (point)}
    <g class="removable" transform={at(point)}>
      <circle r="41" /><path class={men[point]} d={cross(11)} />
    </g>
  {/each}
  {#if marks.hint}
    {const { from, to, removed } = $derived(marks.hint)}
    <g class="hint">
      {#if from}<path {...arrow(from, to)} />{/if}
      {#each [from ? [] : to, removed ?? []].flat() as point (point)}
        <path transform={at(point)} d="M0-28L28 0L0 28L-28 0Z" />
      {/each}
    </g>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 2;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  g {
    animation: appear var(--quick) backwards;
  }

  .last {
    stroke: var(--mark-last);
    stroke-width: 4.5;
    animation-delay: 200ms;
  }

  .origin {
    stroke-dasharray: 8 8.96;
  }

  .trace {
    stroke: var(--mark-take);
    stroke-width: 5;
  }

  .trace circle {
    fill: var(--board-dark);
    stroke-width: 4;
    stroke-dasharray: 0 9.42;
  }

  .target {
    fill: var(--mark-go);
    stroke: var(--mark-rim);
    stroke-width: 2.5;
  }

  .selected {
    stroke: var(--mark-go);
    stroke-width: 5.5;
  }

  .rim {
    stroke: var(--mark-rim);
    stroke-width: 9;
  }

  .glow {
    stroke: var(--mark-go);
    stroke-width: 12;
    opacity: 0.55;
    filter: blur(7px);
  }

  /* Outside the ring, so that the man keeps its colour. */
  .selected .glow {
    stroke-width: 7;
    filter: blur(4px);
  }

  .removable {
    stroke: var(--mark-take);
    stroke-width: 6.5;
    animation-delay: 200ms;
  }

  .white {
    stroke: var(--white-ink);
  }

  .black {
    stroke: var(--black-ink);
  }

  .focus {
    stroke: var(--mark-hint);
    stroke-width: 5.5;
  }

  .hint {
    stroke: var(--mark-hint);
    stroke-width: 10;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
