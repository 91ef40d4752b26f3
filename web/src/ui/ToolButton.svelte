<!-- An icon above its name, for a row of controls. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon;
    primary?: boolean;
  }

  let { icon: Icon, primary = false, children, ...rest }: Props = $props();
</script>

<button type="button" class={{ primary }} {...rest}>
  <Icon size={19} aria-hidden="true" />
  {@render children?.()}
</button>

<style>
  button {
    display: flex;
    flex: 1 0 var(--tool-width, var(--touch));
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-height: var(--touch);
    border-radius: calc(var(--radius) - 1px);
    font-size: 0.72rem;
    font-weight: 600;
    line-height: 1.2;
  }

  .primary {
    flex-grow: 4;
    flex-direction: row;
    gap: 7px;
    padding: 0 10px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.9375rem;
  }

  /* Late, so that a button does not blink during each short turn of the computer. */
  button:disabled {
    opacity: 0.35;
    transition: opacity 200ms 700ms;
  }

  button:not(.primary, :disabled):active {
    background: var(--raised);
  }

  @media (hover: hover) {
    button:not(.primary, :disabled):hover {
      background: var(--raised);
    }

    .primary:hover {
      filter: brightness(1.1);
    }
  }
</style>
