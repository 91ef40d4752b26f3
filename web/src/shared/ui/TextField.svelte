<!-- A line of text under its label, with room for a button beside it. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    /** Why what was typed has been refused. */
    fault?: string;
  }

  let { label, value = $bindable(), fault, children, ...rest }: Props = $props();

  const id = $props.id();
</script>

<div class="field">
  <label class="soft" for={id}>{label}</label>
  <div class="row">
    <input
      {id}
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      aria-invalid={fault !== undefined}
      aria-describedby={fault && `${id}-fault`}
      {...rest}
      bind:value
    />
    {@render children?.()}
  </div>
  {#if fault}<p id="{id}-fault" role="alert">{fault}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    font-weight: 600;
  }

  label,
  p {
    font-size: 0.8125rem;
  }

  p {
    color: var(--bad);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  input {
    flex: 1 1 6rem;
    min-width: 0;
    min-height: var(--touch);
    padding: 0 12px;
    border: 1px solid var(--soft);
    border-radius: var(--radius-small);
    outline-offset: -1px;
    background: var(--card);
    /* Any smaller, and a phone zooms in on it. */
    font-size: 1rem;
    font-weight: 400;
  }

  [aria-invalid='true'] {
    border-color: var(--bad);
    outline-color: var(--bad);
  }
</style>
