<!-- One row of a card of things to do. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    icon: LucideIcon;
    label: string;
    note?: string;
    danger?: boolean;
    onclick: () => void;
  }

  let { icon: Icon, label, note, danger = false, onclick }: Props = $props();
</script>

<button type="button" class={{ danger }} {onclick}>
  <Icon size={19} aria-hidden="true" />
  <span>{label}</span>
  {#if note}<small class="soft">{note}</small>{/if}
</button>

<style>
  .danger {
    color: var(--bad);
  }

  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    width: 100%;
    min-height: 50px;
    padding: 6px 14px;
    outline-offset: -4px;
    font-weight: 600;
    text-align: start;
  }

  button:not(:first-child) {
    border-top: 1px solid var(--edge);
  }

  button:first-child {
    border-start-start-radius: inherit;
    border-start-end-radius: inherit;
  }

  button:last-child {
    border-end-start-radius: inherit;
    border-end-end-radius: inherit;
  }

  span {
    flex: 1 1 6rem;
    overflow-wrap: anywhere;
  }

  small {
    font-weight: 400;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--raised);
    }
  }
</style>
