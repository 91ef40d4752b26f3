<!-- Stands in for a screen that cannot be shown. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, text, children }: { title: string; text: string; children: Snippet } = $props();
</script>

<section>
  <h1>{title}</h1>
  <p class="soft">{text}</p>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 16px;
    max-width: 30rem;
    margin: 15vh auto 0;
    padding: 16px;
    text-align: center;
  }
</style>
