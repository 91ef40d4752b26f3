<!-- A part of the wall. What does not fit comes into view by turns. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();

  const PAGE_MS = 8000;

  function turnPages(pane: HTMLElement) {
    const timer = setInterval(() => {
      const { scrollTop, clientHeight, scrollHeight } = pane;
      const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
      if (!pane.matches(':focus-visible'))
        pane.scrollTo(0, atEnd ? 0 : scrollTop + 0.85 * clientHeight);
    }, PAGE_MS);
    return () => clearInterval(timer);
  }
</script>

<h2>{title}</h2>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
<section aria-label={title} tabindex="0" {@attach turnPages}>{@render children()}</section>

<style>
  h2 {
    font-size: 1.1em;
  }

  section {
    flex: 0 1 auto;
    min-height: 0;
    margin-bottom: auto;
    overflow-y: auto;
    scroll-behavior: smooth;
    scrollbar-width: none;
  }

  section :global(.table-frame) {
    overflow: visible;
  }

  section :global(thead) {
    position: sticky;
    top: 0;
    background: var(--card);
  }

  section > :global(p) {
    margin-top: 0.4em;
  }
</style>
