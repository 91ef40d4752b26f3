<!-- Stands in for a leaderboard that has no rows, or none yet. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  let {
    icon: Icon,
    text,
    children,
  }: { icon?: LucideIcon; text: string; children?: Snippet } = $props();
</script>

<div class="card soft" role={Icon ? undefined : 'status'}>
  {#if Icon}<Icon size={36} strokeWidth={1.5} aria-hidden="true" />{/if}
  <p>{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 12px;
    padding: 28px 24px;
    text-align: center;
  }
</style>
