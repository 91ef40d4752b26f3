<!-- One man, as wide as `size`. Besides its colour, White has a ring and Black a dot. -->
<script lang="ts">
  import type { Side } from '../shared/wasm/rules.ts';

  let { side, size = '100%' }: { side: Side; size?: string } = $props();
</script>

<span class={['man', side]} style:width={size}></span>

<style>
  .man {
    position: relative;
    display: block;
    flex: none;
    aspect-ratio: 1;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, transparent 84%, #00000012 90%, #00000038),
      radial-gradient(circle at 36% 24%, var(--light), var(--body) 52%, var(--dark) 112%);
    /* Its edge, then its shadow. Off the board, a rim keeps it visible on any card. */
    box-shadow:
      0 var(--man-height, 0) 0 var(--dark),
      var(--man-shadow, 0 0 0 1px var(--rim));
    forced-color-adjust: none;
  }

  /* The hollow turned into its top, lit from above. */
  .man::before,
  .man::after {
    content: '';
    position: absolute;
    border-radius: 50%;
  }

  .man::before {
    inset: var(--hollow);
    background: linear-gradient(160deg, var(--dark) -15%, var(--body) 50%, var(--light) 110%);
  }

  .white {
    --rim: var(--white-rim);
    --light: var(--white-light);
    --body: var(--white-body);
    --dark: var(--white-dark);
    --hollow: 19%;
  }

  .white::after {
    inset: 27%;
    background: radial-gradient(circle at 36% 24%, var(--light), var(--body) 75%);
  }

  .black {
    --rim: var(--black-rim);
    --light: var(--black-light);
    --body: var(--black-body);
    --dark: var(--black-dark);
    --hollow: 35%;
  }
</style>
