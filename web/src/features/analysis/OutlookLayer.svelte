<!-- Laid over the board: the outlook of each point that can be chosen next. -->
<script lang="ts">
  import { GEOMETRIES, placeOver } from '../../board/geometry.ts';
  import type { MoveInput } from '../../board/move-input.svelte.ts';
  import OutlookChip from './OutlookChip.svelte';
  import { bestByPoint, type Candidate } from './outlooks.ts';

  let { candidates, input }: { candidates: readonly Candidate[]; input: MoveInput } = $props();

  /** On a man it sits at the rim, and leaves the man in view. */
  const RIM = 26;
</script>

{#each bestByPoint(candidates, input) as [point, { outlook }], rank (point)}
  {const { left, top } = $derived(
    placeOver(GEOMETRIES[input.position.board], point, input.men[point] ? RIM : 0),
  )}
  <div class={{ best: rank === 0 }} style:left style:top data-outlook={point}>
    <OutlookChip {outlook} />
  </div>
{/each}

<style>
  div {
    --chip: calc(var(--board) / 70 + 5.5px);
    position: absolute;
    border-radius: 50%;
    box-shadow: 0 1px 3px #0008;
    translate: -50% -50%;
    pointer-events: none;
  }

  .best {
    outline: calc(var(--board) / 130) solid var(--mark-hint);
    outline-offset: 2px;
  }
</style>
