<!-- While the app starts, its content waits for a turn. Later it is drawn at once. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeTurn } from './turns.ts';

  let { children }: { children: Snippet } = $props();

  const turn = takeTurn();
  let due = $state(!turn);
  void turn?.then(() => (due = true));
</script>

{#if due}{@render children()}{/if}
