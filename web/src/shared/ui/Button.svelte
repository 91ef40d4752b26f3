<!-- A button, or a link that looks like one. With `label` and no children it shows only its icon. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    variant?: 'plain' | 'primary' | 'quiet' | 'danger';
    icon?: LucideIcon;
    label?: string;
    href?: string;
  }

  let { variant = 'plain', icon: Icon, label, href, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={href ? 'a' : 'button'}
  type={href ? undefined : 'button'}
  class={['button', variant, { square: !children }]}
  aria-label={label}
  title={label}
  {...{ href, ...rest }}
>
  {#if Icon}<Icon size={children ? 18 : 21} aria-hidden="true" />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-width: var(--touch);
    min-height: var(--touch);
    max-width: 100%;
    padding: 4px 18px;
    border: 1px solid transparent;
    border-radius: var(--radius-small);
    color: var(--ink);
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: center;
    text-decoration: none;
    transition: scale var(--quick);
  }

  .square {
    flex: none;
    padding: 0;
  }

  .plain {
    border-color: var(--edge);
    background: var(--card);
  }

  .quiet {
    color: var(--soft);
  }

  .primary,
  .danger {
    background: var(--accent);
    color: var(--on-accent);
  }

  .danger {
    background: var(--bad);
  }

  .button:disabled {
    opacity: 0.4;
  }

  [aria-busy='true'] {
    opacity: 0.6;
    cursor: progress;
  }

  .button:active:not(:disabled) {
    scale: 0.96;
  }

  @media (hover: hover) {
    :is(.plain, .quiet):hover:not(:disabled) {
      background: var(--raised);
      color: var(--ink);
    }

    :is(.primary, .danger):hover:not(:disabled) {
      filter: brightness(1.1);
    }
  }
</style>
