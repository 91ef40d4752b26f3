<!-- One of a rising row of numbers. -->
<script lang="ts">
  interface Props {
    label: string;
    steps: readonly number[];
    value: number;
    describe: (value: number) => string;
  }

  let { label, steps, value = $bindable(), describe }: Props = $props();

  const id = $props.id();
  const place = () => steps.filter((step) => step < value).length;
</script>

<div>
  <label class="soft" for={id}>{label}</label>
  <b aria-hidden="true">{describe(value)}</b>
  <input
    {id}
    type="range"
    max={steps.length - 1}
    aria-valuetext={describe(value)}
    bind:value={place, (index) => (value = steps[index] ?? value)}
  />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 8px;
  }

  label {
    font-size: 0.8125rem;
    font-weight: 600;
  }

  input {
    width: 100%;
    height: var(--touch);
    margin: -4px 0 -8px;
    accent-color: var(--accent);
    cursor: pointer;
  }
</style>
