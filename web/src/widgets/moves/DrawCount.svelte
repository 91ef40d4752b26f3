<!-- The moves that are left until the draw, as a warning in the last ten. -->
<script lang="ts" module>
  export const isDrawNear = (left: number | undefined): left is number =>
    left !== undefined && left <= 10;
</script>

<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Rich from '../../shared/i18n/Rich.svelte';

  /** `placing` says that a man from the hand would start the count again too. */
  let { left, placing = false }: { left: number; placing?: boolean } = $props();
</script>

<p class={{ near: isDrawNear(left) }}>
  {#if isDrawNear(left)}<Hourglass size={13} aria-hidden="true" />{/if}
  <Rich text={(placing ? t.play.drawInPlacing : t.play.drawIn)({ moves: left })} />
</p>

<style>
  p :global(svg) {
    vertical-align: -2px;
  }

  .near {
    color: var(--warn);
  }
</style>
