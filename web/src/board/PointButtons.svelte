<!-- A real button on every point, so that mouse, finger, keyboard and screen reader all work alike. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import type { Point } from '../shared/wasm/rules.ts';
  import type { Drag } from './drag.svelte.ts';
  import { cellTransform, spotOf, type Geometry } from './geometry.ts';
  import { Keyboard } from './keyboard.ts';
  import type { BoardWords, Intent, Marks, Men } from './types.ts';

  interface Props {
    geometry: Geometry;
    words: BoardWords;
    men: Men;
    marks: Marks;
    main: boolean;
    drag: Drag;
    onintent: (intent: Intent) => void;
    onmistype?: (name: string) => void;
  }

  let { geometry, words, men, marks, main, drag, onintent, onmistype }: Props = $props();

  const keyboard = $derived(new Keyboard(geometry));
  const buttons: Partial<Record<Point, HTMLElement>> = $state({});
  let layer: HTMLElement;
  let focused = $state<Point>();
  /** The one point that Tab stops at. The board may have changed since a point was focused. */
  const focus = $derived(geometry.points.find((point) => point === focused) ?? 'd6');

  function onkeydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (['Enter', ' ', 'Escape', 'Tab'].includes(event.key)) {
      const mistyped = keyboard.takeMistyped();
      if (event.key === 'Escape') onintent({ kind: 'cancel' });
      else if (mistyped && event.key !== 'Tab') {
        event.preventDefault();
        onmistype?.(mistyped);
      }
      return;
    }
    const next = keyboard.follow(event.key, focus);
    if (!next) return;
    event.preventDefault();
    buttons[next]?.focus();
  }

  // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  $effect(() =>
    on(layer, 'touchmove', (event) => drag.held && event.preventDefault(), { passive: false }),
  );
</script>

<div class="layer" data-quick-taps bind:this={layer}>
  {#each geometry.points as point (point)}
    {const movable = $derived(marks.movable?.includes(point))}
    {const open = $derived(
      [marks.open, marks.targets, marks.removable].some((set) => set?.includes(point)),
    )}
    <button
      type="button"
      class={{ movable, open }}
      style:transform={cellTransform(spotOf(point))}
      tabindex={point === focus ? 0 : -1}
      aria-label={words.point(point, men, marks)}
      data-point={main ? point : undefined}
      data-man={main ? men[point] : undefined}
      bind:this={buttons[point]}
      onfocus={() => (focused = point)}
      onclick={(event) => drag.caused(event) || onintent({ kind: 'pick', point })}
      {onkeydown}
      onpointerdown={(event) =>
        drag.press(event, movable ? point : undefined, layer.getBoundingClientRect())}
      onpointermove={(event) => drag.move(event)}
      onpointerup={(event) => drag.release(event)}
      onpointercancel={(event) => drag.release(event)}
    ></button>
  {/each}
</div>

<style>
  .layer {
    position: absolute;
    inset: 0;
    z-index: 4;
  }

  button {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--cell);
    height: var(--cell);
    cursor: default;
  }

  .open {
    cursor: pointer;
  }

  .movable {
    cursor: grab;
    touch-action: none;
  }

  .movable:active {
    cursor: grabbing;
  }

  /* Square and two-toned: like no mark, and plain on any board. */
  button:focus-visible {
    border-radius: 22%;
    outline: 3px solid #fff;
    outline-offset: -3px;
    box-shadow: 0 0 0 2px #000;
  }

  @media (hover: hover) {
    :is(.open, .movable):hover:not(:active)::before {
      content: '';
      position: absolute;
      inset: 15%;
      border-radius: 50%;
      background: #ffffff30;
    }
  }
</style>
