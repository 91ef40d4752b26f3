<!--
  A board with a panel. Upright, the panel scrolls under the board and the controls stay in reach
  of the thumb. Sideways, it stands beside the board.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    players: Snippet;
    /** The board, and whatever is laid over it. */
    board: Snippet;
    /** What must be seen together with the board. */
    lead: Snippet;
    children?: Snippet;
    controls: Snippet;
  }

  let { title, players, board, lead, children, controls }: Props = $props();
</script>

<div class="study">
  <h1 class="visually-hidden">{title}</h1>
  <div class="players">{@render players()}</div>
  <div class="board">{@render board()}</div>
  <div class="panel">
    <div class="lead">{@render lead()}</div>
    <div class="rest">{@render children?.()}</div>
  </div>
  <div class="controls">{@render controls()}</div>
</div>

<style>
  .study {
    --board: min(100cqw - 16px, max(100cqh - 270px, 322px), 720px);
    display: grid;
    grid-template:
      'players' auto
      'board' var(--board)
      'panel' 1fr
      'controls' auto
      / minmax(0, 1fr);
    gap: 4px;
    width: min(100cqw - 16px, max(var(--board), 400px));
    min-height: 100%;
    margin: 0 auto;
  }

  .players {
    grid-area: players;
  }

  .board {
    position: relative;
    grid-area: board;
    justify-self: center;
    width: var(--board);
  }

  .panel {
    grid-area: panel;
  }

  .panel,
  .lead,
  .rest {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }

  .lead {
    gap: 4px;
  }

  .rest {
    position: relative;
  }

  .controls {
    position: sticky;
    bottom: 0;
    z-index: 5;
    grid-area: controls;
    padding: 2px 0 4px;
    background: var(--bg);
  }

  /* The focus must not come to rest behind the controls. */
  .panel :global(:is(button, a, input, summary)) {
    scroll-margin-bottom: 64px;
  }

  @media (orientation: portrait) {
    @container screen (min-height: 680px) {
      .study,
      .lead {
        --graph: 64px;
        gap: 8px;
      }
    }
  }

  @media (orientation: landscape) {
    .study {
      --board: min(100cqh - 16px, 100cqw - 250px);
      grid-template:
        'board players' auto
        'board panel' minmax(0, 1fr)
        'board controls' auto
        / var(--board) minmax(0, 420px);
      gap: 4px 10px;
      justify-content: center;
      width: auto;
      height: calc(100cqh - 16px);
      min-height: 0;
      margin: 8px 8px 0 4px;
    }

    .panel {
      position: relative;
      overflow-y: auto;
      scrollbar-color: var(--edge) transparent;
      scrollbar-width: thin;
    }

    .controls {
      position: static;
      padding: 0;
    }
  }

  @media (orientation: landscape) and (min-height: 521px) {
    .study {
      --graph: 96px;
      --side: clamp(320px, 34cqw, 420px);
      --board: min(100cqh - 76px, 100cqw - var(--side) - 56px, 880px);
      grid-template:
        'players panel' 36px
        'board panel' minmax(0, 1fr)
        'board controls' auto
        / var(--board) var(--side);
      gap: 8px 24px;
      height: max(var(--board) + 44px, 440px);
      margin: clamp(12px, (100cqh - var(--board) - 44px) / 2, 48px) auto 0;
    }

    .lead {
      gap: 8px;
    }

    .panel {
      overflow: visible;
    }

    .rest {
      flex: 1;
      overflow-y: auto;
      scrollbar-color: var(--edge) transparent;
      scrollbar-width: thin;
    }

    .rest > :global(*) {
      flex: none;
    }
  }
</style>
