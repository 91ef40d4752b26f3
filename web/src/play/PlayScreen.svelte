<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { href } from '../app/router.svelte.ts';
  import Board from '../board/Board.svelte';
  import MoveList from '../board/MoveList.svelte';
  import LessonOffer from '../lessons/LessonOffer.svelte';
  import { t } from '../messages/play.ts';
  import Folding from '../ui/Folding.svelte';
  import { prepareSound } from '../ui/sound.ts';
  import { otherSide } from '../wasm/rules.ts';
  import Actions from './Actions.svelte';
  import Confetti from './Confetti.svelte';
  import { hasBegun, isPerson } from './game.ts';
  import GameNotes from './GameNotes.svelte';
  import GameOver from './GameOver.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import NewGameDialog from './NewGameDialog.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import './play-layout.css';
  import StatusBar from './StatusBar.svelte';
  import { Table } from './table.svelte.ts';
  import Welcome from './Welcome.svelte';

  const table = new Table();
  const roomy = new MediaQuery('(orientation: landscape) and (min-height: 521px)');
  const openedAt = Date.now();
  // Just after the board's first frame.
  requestAnimationFrame(() => setTimeout(prepareSound));

  const { record, plies } = $derived(table.game);
  const over = $derived(record.result !== null);
  const justWon = $derived(
    record.result?.winner &&
      isPerson(table.game, record.result.winner) &&
      record.updated > openedAt,
  );

  let choosing = $state(false);
  let stripOpen = $state(false);
  let howToOpen = $state(untrack(() => roomy.current && innerHeight >= 720 && plies.length === 0));
  let board: HTMLElement;
  let controls: HTMLElement;

  const choose = () => (choosing = true);
  const onshow = (moves: number) => table.showMoves(moves);

  // Resign and Rematch vanish when they are pressed, and would take the keyboard's place with them.
  let wasOver = untrack(() => over);
  $effect(() => {
    if (over === wasOver) return;
    wasOver = over;
    const next = over ? controls.querySelector('.primary') : board.querySelector('[tabindex="0"]');
    if (document.activeElement === document.body && next instanceof HTMLElement) next.focus();
  });

  /** The strip takes the place of the buttons, so the focus has to be carried across. */
  async function showStrip(open: boolean) {
    stripOpen = open;
    table.showMoves(plies.length);
    await tick();
    controls.querySelector<HTMLElement>('button:enabled:not([tabindex="-1"])')?.focus();
  }
</script>

<div class="play">
  <h1 class="visually-hidden">{t.title}</h1>
  <div class="play-status" role="status">
    {#if table.result}<GameOver {record} result={table.result} />{:else}<StatusBar {table} />{/if}
  </div>
  <div class="play-board" bind:this={board}>
    <Board main men={table.men} marks={table.marks} onintent={table.handle} />
    {#if justWon}<Confetti />{/if}
  </div>
  <div class="play-far"><PlayerCard {table} side={otherSide(record.side)} onchange={choose} /></div>
  <div class="play-near"><PlayerCard {table} side={record.side} /></div>
  {#if roomy.current}
    <div class="play-moves">
      {#if plies.length > 0}
        <MoveList {plies} shown={table.shown} {onshow} />
      {:else}
        <Welcome onchange={choose} />
      {/if}
    </div>
  {/if}
  <div class="play-notes"><GameNotes {table} /></div>
  <div class="play-controls" bind:this={controls}>
    {#if stripOpen && !roomy.current && plies.length > 0}
      <MoveList {plies} shown={table.shown} {onshow} onclose={() => showStrip(false)} />
    {:else}
      <Actions {table} onnew={choose} onmoves={roomy.current ? undefined : () => showStrip(true)} />
    {/if}
  </div>
  <div class="play-how-to">
    {#if !hasBegun(table.game)}<LessonOffer />{/if}
    <Folding title={t.howToPlay} bind:open={howToOpen}>
      {#if !roomy.current}<p>{t.tagline}</p>{/if}
      <HowToPlay />
      <a href={href('help')}>{t.fullRules}</a>
    </Folding>
  </div>
</div>

{#if choosing}<NewGameDialog onclose={() => (choosing = false)} />{/if}

<style>
  p {
    margin-bottom: 10px;
  }

  a {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    margin: 0 0 -12px 32px;
    font-weight: 600;
  }
</style>
