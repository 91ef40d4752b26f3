<!-- The choices before a game: the opponent, and the side to play. -->
<script lang="ts" generics="Choice extends Side | 'random'">
  import Man from '../../board/Man.svelte';
  import type { OpponentId } from '../../game/game-record.ts';
  import Segmented from '../../shared/ui/Segmented.svelte';
  import type { Side } from '../../shared/wasm/rules.ts';
  import OpponentChoice from './OpponentChoice.svelte';

  interface Props {
    opponent: OpponentId;
    side: Choice;
    sides: readonly { value: Choice; label: string }[];
    sideLegend: string;
    /** Without it, no level promises points. */
    ranked: boolean;
  }

  let { opponent = $bindable(), side = $bindable(), sides, sideLegend, ranked }: Props = $props();
</script>

<OpponentChoice bind:value={opponent} {ranked} />
<!-- Kept in place, so that the choices above do not move under the finger. -->
<div inert={opponent === 'friend'}>
  <Segmented legend={sideLegend} options={sides} bind:value={side}>
    {#snippet picture(value: Side | 'random')}
      {#if value !== 'random'}<Man side={value} size="18px" />{/if}
    {/snippet}
  </Segmented>
</div>

<style>
  [inert] {
    opacity: 0.3;
  }
</style>
