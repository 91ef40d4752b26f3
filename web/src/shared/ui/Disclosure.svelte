<!-- A card that opens under its title. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, open = $bindable(false), children }: Props = $props();

  let details: HTMLDetailsElement | undefined;
  /** What opens below the edge of the screen would seem not to have opened. */
  const reveal = () =>
    requestAnimationFrame(() => details?.open && details.scrollIntoView({ block: 'nearest' }));
</script>

<details class="card" bind:open bind:this={details}>
  <summary onclick={reveal}>
    {title}<span class="soft"><ChevronDown size={18} aria-hidden="true" /></span>
  </summary>
  <div class="body">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: var(--touch);
    padding: 8px 14px;
    border-radius: var(--radius);
    font-weight: 600;
    list-style: none;
    overflow-wrap: anywhere;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  span {
    display: flex;
    transition: rotate var(--quick);
  }

  [open] span {
    rotate: 180deg;
  }

  .body {
    padding: 0 14px 14px;
  }
</style>
