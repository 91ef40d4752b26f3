<!-- One of a list of radio buttons, as a card with a picture, a name and more. -->
<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    option: Value;
    value: Value;
    children: Snippet;
  }

  let { name, option, value = $bindable(), children }: Props = $props();
</script>

<label>
  <input
    type="radio"
    {name}
    value={option}
    checked={value === option}
    onchange={() => (value = option)}
  />
  {@render children()}
</label>

<style>
  label {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    padding: 7px 12px;
    border-radius: 12px;
    background: var(--bg);
  }

  label:has(:checked) {
    background: var(--accent-wash);
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  input:checked {
    border: 2px solid var(--accent);
  }
</style>
