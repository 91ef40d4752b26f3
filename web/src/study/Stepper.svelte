<!-- The buttons and the arrow keys that step through moves, with room for more controls beside them. -->
<script lang="ts" module>
  export type Stride = 'first' | 'previous' | 'next' | 'last';
</script>

<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import { t } from '../messages/play.ts';
  import Button from '../ui/Button.svelte';

  let { onstep, children }: { onstep: (stride: Stride) => void; children: Snippet } = $props();

  const KEYS: Record<string, Stride> = {
    Home: 'first',
    ArrowLeft: 'previous',
    ArrowRight: 'next',
    End: 'last',
  };

  function onkeydown(event: KeyboardEvent) {
    const stride = KEYS[event.key];
    const taken = event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey;
    if (!stride || taken || (event.target as Element).closest('dialog, input')) return;
    event.preventDefault();
    onstep(stride);
  }
</script>

<svelte:window {onkeydown} />

<div class="card" role="group" aria-label={t.moves}>
  <Button variant="quiet" icon={ChevronFirst} label={t.firstMove} onclick={() => onstep('first')} />
  <Button
    variant="quiet"
    icon={ChevronLeft}
    label={t.previousMove}
    onclick={() => onstep('previous')}
  />
  <Button variant="quiet" icon={ChevronRight} label={t.nextMove} onclick={() => onstep('next')} />
  <Button variant="quiet" icon={ChevronLast} label={t.lastMove} onclick={() => onstep('last')} />
  <span>{@render children()}</span>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1.3fr 1.3fr 1fr minmax(min-content, 2.6fr);
  }

  span {
    display: flex;
    border-left: 1px solid var(--edge);
  }
</style>
