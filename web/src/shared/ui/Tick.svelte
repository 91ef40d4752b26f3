<script lang="ts">
  import type { Snippet } from 'svelte';

  let { checked = $bindable(), children }: { checked: boolean; children: Snippet } = $props();
</script>

<label><input type="checkbox" bind:checked />{@render children()}</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: var(--touch);
    padding: 4px 0;
    font-size: 0.875rem;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: var(--accent);
  }
</style>
