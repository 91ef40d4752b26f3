<script lang="ts">
  import Tiles from './Tiles.svelte';

  let { entries }: { entries: Record<string, { title: string; text: string }> } = $props();
</script>

<Tiles>
  {#each Object.entries(entries) as [key, { title, text }] (key)}
    <li class="card">
      <b>{title}</b>
      <p class="soft">{text}</p>
    </li>
  {/each}
</Tiles>

<style>
  li {
    overflow-wrap: anywhere;
    padding: 12px 16px 14px;
  }

  p {
    font-size: 0.9375rem;
  }
</style>
