<!-- A card with something that the reader should know, and buttons if there is something to do. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    icon: LucideIcon;
    tone?: 'news' | 'warn';
    children: Snippet;
    actions?: Snippet;
  }

  let { icon: Icon, tone = 'news', children, actions }: Props = $props();

  /** A button here often ends its own notice, which would drop the keyboard's place. */
  function keepFocus(buttons: HTMLElement) {
    const main = buttons.closest('main');
    let used = false;
    buttons.addEventListener('click', () => (used = true));
    return () => {
      if (used && document.activeElement === document.body) main?.focus({ preventScroll: true });
    };
  }
</script>

<div class="card notice">
  <span class={tone}><Icon size={20} aria-hidden="true" /></span>
  <div>{@render children()}</div>
  {#if actions}<div class="actions button-row" {@attach keepFocus}>{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
    padding: 12px 14px;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  span {
    display: flex;
    color: var(--accent);
  }

  .warn {
    color: var(--warn);
  }

  .actions {
    grid-column: 1 / -1;
  }
</style>
