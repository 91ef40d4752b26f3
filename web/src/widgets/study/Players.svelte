<!-- Both sides in one row: who plays them, whose turn it is, and the men still in hand. -->
<script lang="ts">
  import Man from '../../board/Man.svelte';
  import { sideName } from '../../services/narration/sides.ts';
  import { describeTurn } from '../../services/narration/wording.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { SIDES, type Side } from '../../shared/wasm/rules.ts';

  interface Props {
    sides: Record<Side, { men: readonly unknown[]; hand: number }>;
    turn: Side | undefined;
    name?: (side: Side) => string | undefined;
  }

  let { sides, turn, name }: Props = $props();
</script>

<div>
  {#each SIDES as side (side)}
    {const { men, hand } = $derived(sides[side])}
    {const player = $derived(name?.(side))}
    <p class={{ active: side === turn }}>
      <Man {side} size="1.15em" />
      {#if player}<span class="visually-hidden">{sideName(side)}:</span>{/if}
      <b class={{ player }}><bdi>{player ?? sideName(side)}</bdi></b>
      <span class="soft">
        {hand > 0 ? t.play.hand({ men: hand }) : t.play.board({ men: men.length })}
      </span>
      {#if side === turn}<span class="visually-hidden">{describeTurn(side)}</span>{/if}
    </p>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.25rem), 1fr));
    gap: 6px;
    font-size: 0.8125rem;
  }

  p {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 4px;
    min-height: 26px;
    padding-block: 0;
    padding-inline: 5px 7px;
    border: 1px solid var(--edge);
    border-radius: 13px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  b {
    flex: 1;
  }

  .player {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .active {
    border-color: var(--accent);
    background: var(--card);
  }

  @container column (min-width: 30rem) {
    div {
      font-size: 0.9375rem;
    }

    p {
      gap: 0 8px;
      padding-inline: 10px 14px;
    }
  }
</style>
