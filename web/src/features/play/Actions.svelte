<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Microscope from '@lucide/svelte/icons/microscope';
  import Plus from '@lucide/svelte/icons/plus';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { hasBegun, opponentToMove, positionOf } from '../../game/game.ts';
  import { startGame } from '../../services/current-game/current-game.ts';
  import { allowHelp } from '../../services/current-game/fair-play.ts';
  import { colourOf } from '../../services/narration/sides.ts';
  import { onlineSummary } from '../../services/online/summary.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { navigate } from '../../shared/router/router.svelte.ts';
  import { announce } from '../../shared/ui/announcer.svelte.ts';
  import { confirm } from '../../shared/ui/confirm.svelte.ts';
  import { toasts } from '../../shared/ui/toasts.svelte.ts';
  import Toolbar from '../../shared/ui/Toolbar.svelte';
  import ToolButton from '../../shared/ui/ToolButton.svelte';
  import { otherSide } from '../../shared/wasm/rules.ts';
  import HintButton from '../../widgets/hints/HintButton.svelte';
  import type { PlayController } from './play-controller.svelte.ts';

  interface Props {
    play: PlayController;
    onnew: () => void;
    /** Opens the move list, where there is no room to show it all the time. */
    onmoves?: () => void;
  }

  let { play, onnew, onmoves }: Props = $props();

  const { game, controller } = $derived(play);
  const { record } = $derived(game);
  const begun = $derived(hasBegun(game));
  const help = $derived(record.sameScreen?.help ?? true);

  /** A beginner's first minute has no use for it. */
  const mayOfferDraw = $derived(record.start !== null || game.plies.some(({ step }) => step.from));

  async function undo() {
    if (!play.takeBackStep()) {
      if (!(await allowHelp())) return;
      controller.undo();
    }
    announce(t.play.undone);
  }

  async function hint() {
    if (onlineSummary.isInPlay(game)) toasts.show(t.play.inPlayOnline);
    else if (await allowHelp()) await play.showHint();
  }

  async function analyse() {
    if (await allowHelp()) navigate('analysis', `game/${record.id}`);
  }

  async function resign() {
    const loser = record.opponent === 'friend' ? positionOf(game).turn : record.side;
    const winner = otherSide(loser);
    const [title, text] = [
      t.play.resignTitle({ colour: colourOf(loser) }),
      t.play.resignText({ colour: colourOf(winner) }),
    ];
    if (await confirm({ title, text, yes: t.play.resign, no: t.play.playOn, danger: true })) {
      controller.end({ winner, reason: 'resignation' });
    }
  }

  async function agreeDraw() {
    if (
      await confirm({
        title: t.play.drawTitle,
        text: t.play.drawText,
        yes: t.play.drawYes,
        no: t.play.playOn,
      })
    ) {
      controller.end({ winner: null, reason: 'agreement' });
    }
  }

  async function offerDraw() {
    const question = { title: t.play.offerTitle, text: t.play.offerText, yes: t.play.offerYes };
    if (await confirm({ ...question, no: t.play.playOn })) await play.offerDraw();
  }
</script>

<div>
  <Toolbar label={t.play.actions}>
    <ToolButton icon={Undo} disabled={help ? !begun : !record.pending} onclick={undo}>
      {t.play.undo}
    </ToolButton>
    {#if !record.result && help}
      <HintButton hint={play.hint?.found} disabled={opponentToMove(game)} onclick={hint} />
    {/if}
    {#if onmoves}
      <ToolButton icon={ListOrdered} disabled={game.plies.length === 0} onclick={onmoves}>
        {t.play.moves}
      </ToolButton>
    {/if}
    {#if !record.result}
      {#if help && !record.sameScreen?.clock}
        <ToolButton icon={Microscope} disabled={!begun} onclick={analyse}>
          {t.play.analyse}
        </ToolButton>
      {/if}
      {#if record.opponent === 'friend'}
        <ToolButton icon={Handshake} disabled={!begun} onclick={agreeDraw}>
          {t.play.draw}
        </ToolButton>
      {:else if mayOfferDraw}
        <ToolButton
          icon={Handshake}
          disabled={opponentToMove(game) || !!play.offer}
          onclick={offerDraw}
        >
          {t.play.draw}
        </ToolButton>
      {/if}
      <ToolButton icon={Flag} disabled={!begun} onclick={resign}>{t.play.resign}</ToolButton>
    {/if}
    <ToolButton icon={Plus} aria-label={t.play.newGame} onclick={onnew}>
      {t.play.newShort}
    </ToolButton>
    {#if record.result}
      <span>
        <ToolButton icon={ChartLine} onclick={() => navigate('review', `game/${record.id}`)}>
          {t.play.review}
        </ToolButton>
      </span>
      <ToolButton icon={Repeat} primary onclick={() => startGame(record)}>
        {t.play.rematch}
      </ToolButton>
    {/if}
  </Toolbar>
</div>

<style>
  span {
    --tool-width: 70px;
    display: contents;
  }

  @container column (max-width: 279px) {
    div {
      --tool-width: 24%;
    }
  }
</style>
