<!-- A message with emphasis in it, which stays text. -->
<script lang="ts">
  import type { RichText } from './types.ts';

  let { text }: { text: RichText } = $props();
</script>

{#each [text].flat() as part, index (index)}{#if typeof part === 'string'}{part}{:else}<b>
      {part.bold}
    </b>{/if}{/each}
