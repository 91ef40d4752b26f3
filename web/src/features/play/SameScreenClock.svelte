<!-- The clock of one of two players at this screen. It ends the game when it runs out. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { timeLeft } from '../../game/clock.ts';
  import type { GameController } from '../../game/controller.svelte.ts';
  import { now } from '../../shared/ui/now.ts';
  import { otherSide, type Side } from '../../shared/wasm/rules.ts';
  import ClockFace from '../../widgets/clock/ClockFace.svelte';
  import { timeOf } from './same-screen-clock.ts';

  let { controller, side }: { controller: GameController; side: Side } = $props();

  const time = $derived(timeOf(controller.game, side));

  $effect(() => {
    if (time?.since === undefined || timeLeft(time, now()) > 0) return;
    untrack(() => controller.end({ winner: otherSide(side), reason: 'time' }));
  });
</script>

{#if time}<ClockFace {time} own />{/if}
