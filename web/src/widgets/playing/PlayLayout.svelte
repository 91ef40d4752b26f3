<!-- A game being played: the players, the status, the board, the moves and the controls. -->
<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { tick, untrack, type Snippet } from 'svelte';
  import type { Marks } from '../../board/types.ts';
  import { prepareSound } from '../../services/narration/sound.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { otherSide, type Side } from '../../shared/wasm/rules.ts';
  import BoardLayout from '../board/BoardLayout.svelte';
  import GameBoard from '../board/GameBoard.svelte';
  import { screenShape } from '../board/shape.ts';
  import MoveList from '../moves/MoveList.svelte';
  import type { BoardView } from './board-view.svelte.ts';
  import Confetti from './Confetti.svelte';
  import type { Tool } from './GameTools.svelte';

  interface Props {
    title: string;
    /** Tells one game from the next. */
    id: string;
    view: BoardView;
    /** The side whose card is nearest to the player. */
    near: Side;
    over: boolean;
    celebrate: boolean;
    hint?: Marks;
    player: Snippet<[Side]>;
    status: Snippet;
    /** Takes the place of the move list. */
    welcome?: Snippet;
    notes: Snippet;
    /** Is given a way to open the move list, where there is no room to show it all the time. */
    actions: Snippet<[Tool | undefined]>;
    /** Its first row is kept in view where there is room. */
    suggestions?: Snippet;
    children: Snippet;
  }

  let {
    title,
    id,
    view,
    near,
    over,
    celebrate,
    hint,
    player,
    status,
    welcome,
    notes,
    actions,
    suggestions,
    children,
  }: Props = $props();

  // After a frame, in a task of its own.
  requestAnimationFrame(() => setTimeout(prepareSound));

  const shape = $derived(screenShape());
  const { plies } = $derived(view.moves);

  /** The id of the game whose moves stand in place of the buttons. */
  let stripOf = $state<string>();
  let layout: BoardLayout;

  const moves: Tool = $derived({
    id: 'moves',
    icon: ListOrdered,
    text: t.play.moves,
    place: 'more',
    disabled: plies.length === 0,
    run: () => showStrip(true),
  });
  const onshow = (count: number) => view.showMoves(count);

  export const focusBoard = () => layout.focusBoard();
  export const revealBoard = () => layout.revealBoard();

  const game = $derived(id);
  $effect(() => {
    void game;
    // Before the first touch it is in view, and scrolling would only force an early layout.
    if (navigator.userActivation?.hasBeenActive !== false) layout.revealBoard();
  });

  // Resign and Rematch vanish when they are pressed, and would take the keyboard's place with them.
  let wasOver = untrack(() => over);
  $effect(() => {
    if (over === wasOver) return;
    wasOver = over;
    if (document.activeElement !== document.body) return;
    if (over) layout.focusControl('.primary');
    else layout.focusBoard();
  });

  /** The strip takes the place of the buttons, so the focus has to be carried across. */
  async function showStrip(open: boolean) {
    stripOf = open ? id : undefined;
    view.showLatest();
    await tick();
    layout.focusControl('button:not([aria-disabled="true"], [tabindex="-1"])');
  }
</script>

<BoardLayout
  {title}
  reserve={shape === 'tall' ? 15.5 : 10.75}
  suggests={!!suggestions}
  bind:this={layout}
>
  {#snippet head()}
    <div class="players">
      {#if shape === 'short'}{@render player(near)}{/if}
      {@render player(otherSide(near))}
    </div>
    {#if shape === 'sideways'}{@render player(near)}{/if}
  {/snippet}

  {#snippet caption()}
    <div class={['status', shape]} role="status">{@render status()}</div>
  {/snippet}

  {#snippet board()}
    <GameBoard
      main
      board={view.position.board}
      men={view.men}
      marks={{ ...view.marks, ...hint }}
      onintent={view.handle}
    />
    {#if celebrate}<Confetti />{/if}
  {/snippet}

  {#snippet lead()}
    {#if shape === 'tall'}
      {@render player(near)}
    {:else if shape === 'wide'}
      <div class="fills">
        {#if welcome}{@render welcome()}{:else}<MoveList {plies} shown={view.shown} {onshow} />{/if}
      </div>
    {/if}
    {@render notes()}
  {/snippet}

  {#snippet controls()}
    {#if stripOf === id && shape !== 'wide' && plies.length > 0}
      <MoveList {plies} shown={view.shown} {onshow} onclose={() => showStrip(false)} />
    {:else}
      {@render actions(shape === 'wide' ? undefined : moves)}
    {/if}
  {/snippet}

  {#if shape === 'wide'}{@render player(near)}{/if}
  {@render suggestions?.()}
  {@render children()}
</BoardLayout>

<style>
  .players {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
    gap: 6px;
  }

  /* Room for the headline and two lines, or three where they are short. */
  .status {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 3.5rem;
  }

  @container column (max-width: 21rem) {
    .status:not(.sideways) {
      min-height: 4.6rem;
    }
  }

  .sideways {
    flex: 1;
  }

  .fills {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
