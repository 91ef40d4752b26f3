<!-- One side: who plays it, its men in hand and on the board, and the men that it has taken. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Man from '../../board/Man.svelte';
  import { playsHere, takenBy } from '../../game/game.ts';
  import { sideName } from '../../services/narration/sides.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Rich from '../../shared/i18n/Rich.svelte';
  import { otherSide, type Side } from '../../shared/wasm/rules.ts';
  import type { PlayController } from './play-controller.svelte.ts';

  interface Props {
    play: PlayController;
    side: Side;
    /** Makes the card a way to choose another opponent. */
    onchange?: () => void;
  }

  let { play, side, onchange }: Props = $props();

  const { opponent } = $derived(play.game.record);
  const computer = $derived(!playsHere(play.game, side));
  const active = $derived(!play.result && play.position.turn === side);
  const board = $derived(Object.values(play.men).filter((man) => man === side).length);
  // A man placed into a mill has left the hand, though the move is not yet whole.
  const hand = $derived(play.position[side].hand - (board - play.position[side].men.length));
  const taken = $derived(takenBy(play.plies, side));
</script>

<div class="frame">
  <section class={['card', { active }]} aria-label={sideName(side)}>
    <span class="emblem"><Man {side} /></span>
    <p class="name">
      <b>{sideName(side)}</b>
      {#if opponent !== 'friend'}· {computer ? t.game.opponents[opponent] : t.play.you}{/if}
      {#if computer && active && play.live && !play.controller.failure}
        <span class="thinking"><i></i><i></i><i></i></span>
      {:else if onchange}
        <ChevronDown size={15} aria-hidden="true" />
      {/if}
    </p>
    <p class="counts soft"><Rich text={t.play.counts({ hand, board })} /></p>
    <div class="hand">
      {#each { length: hand }, index (index)}<Man {side} size="var(--man)" />{/each}
    </div>
    {#if taken > 0}
      <div
        class="taken"
        role="img"
        aria-label={t.play.taken({ men: taken })}
        title={t.play.taken({ men: taken })}
      >
        <span class="soft">×</span>
        {#each { length: taken }, index (index)}
          <Man side={otherSide(side)} size="var(--taken-man)" />
        {/each}
      </div>
    {/if}
    {#if onchange}
      <button type="button" aria-label={t.play.changeOpponent} onclick={onchange}></button>
    {/if}
  </section>
</div>

<style>
  .frame {
    container: player / inline-size;
    display: grid;
  }

  section {
    --man: 10px;
    --taken-man: 9px;
    position: relative;
    display: grid;
    grid-template:
      'emblem name name' auto
      'emblem counts counts' auto
      'emblem hand taken' 10px / auto minmax(0, 1fr) auto;
    align-items: center;
    align-content: center;
    min-height: 3.375rem;
    padding: 2px 8px;
    line-height: 1.35;
    transition: box-shadow 240ms;
  }

  .active {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  @container player (max-width: 10rem) {
    section .emblem {
      display: none;
    }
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
    flex-wrap: wrap;
    grid-area: name;
    gap: 0 0.28em;
    min-width: 0;
    font-size: 0.8125rem;
  }

  .counts {
    grid-area: counts;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }

  .counts :global(b) {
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
    font-size: 12px;
    line-height: 10px;
  }

  button {
    position: absolute;
    inset: -1px;
    border-radius: inherit;
  }

  .thinking {
    justify-content: center;
    gap: 2px;
    width: 15px;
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

  @container player (min-width: 18.75rem) {
    section {
      --man: clamp(10px, 8cqi - 14px, 15px);
      --taken-man: 14px;
      grid-template:
        'emblem name hand' auto
        'emblem counts taken' auto
        / auto 1fr auto;
      min-height: 3.75rem;
      padding: 2px 12px;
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
