<!-- The lines and points, and the marks that lie under the men. -->
<script lang="ts">
  import {
    coordinatesOf,
    frameAround,
    linesPath,
    pathThrough,
    SIZE,
    spotOf,
    type Geometry,
  } from './geometry.ts';
  import type { Marks } from './types.ts';

  let { geometry, marks, coordinates }: { geometry: Geometry; marks: Marks; coordinates: boolean } =
    $props();

  /** A smaller board is drawn larger, and its coordinates should not be. */
  const scale = $derived(frameAround(geometry.points).width / SIZE);
</script>

<svg viewBox="0 0 {SIZE} {SIZE}" aria-hidden="true" style:--scale={scale}>
  <path class="lines" d={linesPath(geometry)} />
  {#each geometry.points as point (point)}
    {const { x, y } = $derived(spotOf(point))}
    <circle class="point" cx={x} cy={y} r="10" />
  {/each}
  {#if coordinates}
    {#each coordinatesOf(geometry) as { text, x, y } (text)}
      <text {x} {y} dy="0.32em">{text}</text>
    {/each}
  {/if}
  {#each (marks.mills ?? []).map(pathThrough) as d (d)}
    <g class={['mill', { spent: marks.last?.removed?.length }]}>
      <path class="halo" {d} />
      <path {d} />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
  }

  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .lines {
    stroke: var(--board-line);
    stroke-width: 5;
  }

  .point {
    fill: var(--board-line);
  }

  text {
    fill: var(--board-text);
    font-size: calc(19px * var(--scale));
    font-weight: 500;
    text-anchor: middle;
  }

  @container (min-width: 480px) {
    text {
      font-size: calc(15px * var(--scale));
    }
  }

  .mill {
    stroke: var(--mark-mill);
    stroke-width: 12;
    transition: opacity 600ms;
    animation: light 420ms 160ms backwards;
  }

  .halo {
    stroke-width: 94;
    opacity: 0.26;
  }

  .spent {
    opacity: 0.55;
  }

  @keyframes light {
    from {
      opacity: 0;
    }
  }
</style>
