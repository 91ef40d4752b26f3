<!-- A screen that is one column under a title. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** May be a player's name, in any script. */
    title: string;
    lead?: string;
    width?: 'narrow' | 'medium' | 'wide';
    children?: Snippet;
  }

  let { title, lead, width = 'medium', children }: Props = $props();

  /** A page that replaces another within one screen starts at its top too, and keeps the focus. */
  function arrive(heading: HTMLElement) {
    heading.closest('main')?.scrollTo(0, 0);
    if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  }
</script>

<div class={['page', width]}>
  <div>
    <h1 tabindex="-1" {@attach arrive}><bdi>{title}</bdi></h1>
    {#if lead}<p class="soft">{lead}</p>{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    max-width: 600px;
    margin: 0 auto;
    padding: clamp(8px, 3cqw, 36px) clamp(12px, 4cqw, 24px) 24px;
  }

  .narrow {
    max-width: 460px;
  }

  .wide {
    max-width: 1040px;
  }

  h1 {
    outline: none;
    font-size: clamp(1.5rem, 5cqw, 2rem);
    font-weight: 740;
    letter-spacing: -0.025em;
    overflow-wrap: anywhere;
  }

  p {
    margin-top: 4px;
  }

  .page :global(h2:not(dialog *)) {
    margin-top: 12px;
    font-size: 1.0625rem;
  }
</style>
