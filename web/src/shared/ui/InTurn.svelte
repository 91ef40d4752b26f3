<!-- While the app starts, its content waits for a turn, and is not there yet when its parent mounts. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import { takeTurn } from './turns.ts';

  let { children }: { children: Snippet } = $props();

  let due = $state(!takeTurn(() => flushSync(() => (due = true))));
</script>

{#if due}{@render children()}{/if}
