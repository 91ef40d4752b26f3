<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { playsHere } from '../../game/game.ts';
  import { currentGame } from '../../services/current-game/current-game.ts';
  import { prepareSound } from '../../services/narration/sound.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import Disclosure from '../../shared/ui/Disclosure.svelte';
  import { otherSide } from '../../shared/wasm/rules.ts';
  import BoardLayout from '../../widgets/board/BoardLayout.svelte';
  import GameBoard from '../../widgets/board/GameBoard.svelte';
  import { screenShape } from '../../widgets/board/shape.ts';
  import HowToPlay from '../../widgets/how-to-play/HowToPlay.svelte';
  import MoveList from '../../widgets/moves/MoveList.svelte';
  import Actions from './Actions.svelte';
  import Confetti from './Confetti.svelte';
  import GameNotes from './GameNotes.svelte';
  import GameOver from './GameOver.svelte';
  import LessonOffer from './LessonOffer.svelte';
  import NewGameDialog from './NewGameDialog.svelte';
  import { PlayController } from './play-controller.svelte.ts';
  import PlayerCard from './PlayerCard.svelte';
  import StatusBar from './StatusBar.svelte';
  import Welcome from './Welcome.svelte';

  const play = new PlayController(currentGame());
  const openedAt = Date.now();
  // Just after the board's first frame.
  requestAnimationFrame(() => setTimeout(prepareSound));

  const shape = $derived(screenShape());
  const { record, plies } = $derived(play.game);
  const over = $derived(record.result !== null);
  const justWon = $derived(
    record.result?.winner &&
      playsHere(play.game, record.result.winner) &&
      record.updated > openedAt,
  );

  let choosing = $state(false);
  /** The id of the game whose moves stand in place of the buttons. */
  let stripOf = $state<string>();
  let howToOpen = $state(
    untrack(() => shape === 'wide' && innerHeight >= 720 && plies.length === 0),
  );
  let layout: BoardLayout;

  const choose = () => (choosing = true);
  const onshow = (moves: number) => play.showMoves(moves);

  $effect(() => () => play.dropHint());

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
    stripOf = open ? record.id : undefined;
    play.showMoves(plies.length);
    await tick();
    layout.focusControl('button:not([aria-disabled="true"], [tabindex="-1"])');
  }
</script>

{#snippet near()}<PlayerCard {play} side={record.side} />{/snippet}

<BoardLayout title={t.play.title} reserve={shape === 'tall' ? 20.5 : 12.5} bind:this={layout}>
  {#snippet head()}
    <div class="players">
      {#if shape === 'short'}{@render near()}{/if}
      <PlayerCard {play} side={otherSide(record.side)} onchange={choose} />
    </div>
    {#if shape === 'sideways'}{@render near()}{/if}
  {/snippet}

  {#snippet caption()}
    <div class={['status', shape]} role="status">
      {#if play.result}<GameOver {record} result={play.result} />{:else}<StatusBar {play} />{/if}
    </div>
  {/snippet}

  {#snippet board()}
    <GameBoard main men={play.men} marks={play.marks} onintent={play.handle} />
    {#if justWon}<Confetti />{/if}
  {/snippet}

  {#snippet lead()}
    {#if shape === 'tall'}
      {@render near()}
    {:else if shape === 'wide'}
      <div class="fills">
        {#if plies.length > 0 || record.start !== null}
          <MoveList {plies} shown={play.shown} {onshow} />
        {:else}
          <Welcome onchange={choose} />
        {/if}
      </div>
    {/if}
    <GameNotes {play} />
  {/snippet}

  {#snippet controls()}
    {#if stripOf === record.id && shape !== 'wide' && plies.length > 0}
      <MoveList {plies} shown={play.shown} {onshow} onclose={() => showStrip(false)} />
    {:else}
      <Actions
        {play}
        onnew={choose}
        onmoves={shape === 'wide' ? undefined : () => showStrip(true)}
      />
    {/if}
  {/snippet}

  {#if shape === 'wide'}{@render near()}{/if}
  <div class="how-to">
    {#if play.atStart}<LessonOffer />{/if}
    <Disclosure title={t.play.howToPlay} bind:open={howToOpen}>
      {#if shape !== 'wide'}<p>{t.play.tagline}</p>{/if}
      <HowToPlay />
      <a href={href('help')}>{t.play.fullRules}</a>
    </Disclosure>
  </div>
</BoardLayout>

{#if choosing}<NewGameDialog onclose={() => (choosing = false)} />{/if}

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

  .how-to {
    font-size: 0.875rem;
  }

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
