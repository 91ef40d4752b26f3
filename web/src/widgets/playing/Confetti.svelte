<!-- One burst over its parent, gone in two seconds. -->
<script lang="ts">
  const COLOURS = ['--white-body', '--black-light', '--mark-go', '--mark-last', '--mark-take'];
  const PIECES = Array.from({ length: 40 }, (_, index) => ({
    colour: `var(${COLOURS[index % COLOURS.length]})`,
    across: `${(Math.random() - 0.5) * 96}cqw`,
    up: `${-12 - Math.random() * 38}cqh`,
    spin: `${(Math.random() - 0.5) * 1400}deg`,
  }));
</script>

<div aria-hidden="true">
  {#each PIECES as piece (piece)}
    <i
      style:background={piece.colour}
      style:--across={piece.across}
      style:--up={piece.up}
      style:--spin={piece.spin}
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: 52%;
    left: 50%;
    width: 1.5cqw;
    height: 2.6cqw;
    border-radius: 2px;
    opacity: 0;
    animation: burst 1900ms 300ms;
  }

  @keyframes burst {
    0% {
      opacity: 1;
      animation-timing-function: cubic-bezier(0.1, 0.8, 0.3, 1);
    }

    35% {
      opacity: 1;
      transform: translate(calc(var(--across) * 0.85), var(--up)) rotate(calc(var(--spin) / 2));
      animation-timing-function: ease-in;
    }

    100% {
      transform: translate(var(--across), calc(var(--up) + 55cqh)) rotate(var(--spin));
    }
  }
</style>
