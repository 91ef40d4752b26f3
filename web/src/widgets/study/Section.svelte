<!-- A card with a small heading, for the panel beside the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="card">
  <h2 class="soft">{title}</h2>
  {@render children()}
</section>

<style>
  section {
    padding: 10px 6px 6px;
  }

  h2 {
    padding: 0 8px 6px;
    font-size: 0.8125rem;
    font-weight: 600;
    letter-spacing: 0;
  }
</style>
