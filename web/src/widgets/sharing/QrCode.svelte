<!-- Black on white in any theme, which is what every camera reads. -->
<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius-small);
    background: #fff;
    fill: #000;
    forced-color-adjust: none;
  }
</style>
