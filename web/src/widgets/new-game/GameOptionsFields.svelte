<!-- The choices before a game: the opponent, and the side to play. -->
<script lang="ts" generics="Choice extends Side | 'random'">
  import type { Snippet } from 'svelte';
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
    /** What two players choose in place of a side. */
    forTwo?: Snippet;
  }

  let {
    opponent = $bindable(),
    side = $bindable(),
    sides,
    sideLegend,
    ranked,
    forTwo,
  }: Props = $props();
</script>

<OpponentChoice bind:value={opponent} {ranked} />
<!-- Kept in place, so that the choices above do not move under the finger. -->
<div class="below">
  {#if opponent === 'friend' && forTwo}<div>{@render forTwo()}</div>{/if}
  <div inert={opponent === 'friend'}>
    <Segmented legend={sideLegend} options={sides} bind:value={side}>
      {#snippet picture(value: Side | 'random')}
        {#if value !== 'random'}<Man side={value} size="18px" />{/if}
      {/snippet}
    </Segmented>
  </div>
</div>

<style>
  .below {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .below > div {
    grid-area: 1 / 1;
  }

  div + [inert] {
    visibility: hidden;
  }

  [inert] {
    opacity: 0.3;
  }
</style>
