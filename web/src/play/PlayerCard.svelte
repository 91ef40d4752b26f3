<!-- One side: who plays it, its men in hand and on the board, and the men that it has taken. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Man from '../board/Man.svelte';
  import { sideName, t as words } from '../messages/game.ts';
  import { t } from '../messages/play.ts';
  import { otherSide, type Side } from '../wasm/rules.ts';
  import { isPerson, takenBy } from './game.ts';
  import type { Table } from './table.svelte.ts';

  interface Props {
    table: Table;
    side: Side;
    /** Makes the card a way to choose another opponent. */
    onchange?: () => void;
  }

  let { table, side, onchange }: Props = $props();

  const { opponent } = $derived(table.game.record);
  const computer = $derived(!isPerson(table.game, side));
  const active = $derived(!table.result && table.position.turn === side);
  const board = $derived(Object.values(table.men).filter((man) => man === side).length);
  // A man placed into a mill has left the hand, though the move is not yet whole.
  const hand = $derived(table.position[side].hand - (board - table.position[side].men.length));
  const taken = $derived(takenBy(table.plies, side));
</script>

<section class={['card', { active }]} aria-label={sideName(side)}>
  <span class="emblem"><Man {side} /></span>
  <p class="name">
    <b>{sideName(side)}</b>
    {#if opponent !== 'friend'}· {computer ? words.opponents[opponent] : t.you}{/if}
    {#if computer && active && table.live}
      <span class="thinking"><i></i><i></i><i></i></span>
    {:else if onchange}
      <ChevronDown size={15} aria-hidden="true" />
    {/if}
  </p>
  <p class="counts soft">{t.hand} <b>{hand}</b> · {t.board} <b>{board}</b></p>
  <div class="hand">
    {#each { length: hand }, index (index)}<Man {side} size="var(--man)" />{/each}
  </div>
  {#if taken > 0}
    <div class="taken" role="img" aria-label={t.taken(taken)} title={t.taken(taken)}>
      <span class="soft">×</span>
      {#each { length: taken }, index (index)}
        <Man side={otherSide(side)} size="var(--taken-man)" />
      {/each}
    </div>
  {/if}
  {#if onchange}
    <button type="button" aria-label={t.changeOpponent} onclick={onchange}></button>
  {/if}
</section>

<style>
  section {
    --man: 10px;
    --taken-man: 9px;
    position: relative;
    display: grid;
    grid-template:
      'emblem name name' 18px
      'emblem counts counts' 16px
      'emblem hand taken' auto
      / auto 1fr auto;
    align-items: center;
    align-content: center;
    height: 100%;
    padding: 0 8px;
    white-space: nowrap;
    transition: box-shadow 240ms;
  }

  .active {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .emblem {
    grid-area: emblem;
    width: 20px;
    margin-right: 7px;
  }

  .name,
  .hand,
  .taken,
  .thinking {
    display: flex;
    align-items: center;
  }

  .name {
    grid-area: name;
    gap: 0.28em;
    min-width: 0;
    font-size: 0.8125rem;
  }

  .counts {
    grid-area: counts;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }

  .counts b {
    color: var(--ink);
  }

  .hand {
    grid-area: hand;
    gap: 1px;
    min-width: 0;
  }

  .taken {
    grid-area: taken;
    gap: 1px;
    font-size: 0.75rem;
    line-height: 10px;
  }

  button {
    position: absolute;
    inset: -1px;
    border-radius: inherit;
  }

  .thinking {
    gap: 2px;
    margin-left: 1px;
  }

  i {
    width: 3.5px;
    height: 3.5px;
    border-radius: 50%;
    background: var(--accent);
    animation: think 900ms infinite;
  }

  i:nth-child(2) {
    animation-delay: 150ms;
  }

  i:nth-child(3) {
    animation-delay: 300ms;
  }

  @container player (min-width: 300px) {
    section {
      --man: 15px;
      --taken-man: 14px;
      grid-template:
        'emblem name hand' 21px
        'emblem counts taken' 19px
        / auto 1fr auto;
      padding: 0 12px;
    }

    .emblem {
      width: 28px;
      margin-right: 11px;
    }

    .name {
      font-size: 0.9375rem;
    }

    .counts {
      font-size: 0.8125rem;
    }

    .hand,
    .taken {
      justify-content: end;
    }

    .taken {
      gap: 2px;
    }

    .hand:not(:has(+ .taken)),
    .hand:empty + .taken {
      grid-row: 1 / 3;
    }
  }

  @keyframes think {
    30% {
      translate: 0 -3px;
    }

    60% {
      translate: 0;
    }
  }
</style>
