<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Check from '@lucide/svelte/icons/check';
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Plus from '@lucide/svelte/icons/plus';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import type { OfferAction } from '../../../api/types.ts';
  import { abortGame, resignGame } from '../../../services/online/requests.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { navigate } from '../../../shared/router/router.svelte.ts';
  import { announce } from '../../../shared/ui/announcer.svelte.ts';
  import { confirm } from '../../../shared/ui/confirm.svelte.ts';
  import Toolbar from '../../../shared/ui/Toolbar.svelte';
  import ToolButton from '../../../shared/ui/ToolButton.svelte';
  import type { OnlineController } from './online-controller.svelte.ts';
  import TalkDialog from './TalkDialog.svelte';

  interface Props {
    online: OnlineController;
    /** Opens the move list, where there is no room to show it all the time. */
    onmoves?: () => void;
  }

  let { online, onmoves }: Props = $props();

  const { game, side, view, over, bothMoved, unsent } = $derived(online);
  const words = $derived(t.online.actions);
  const mayAskBack = $derived(
    !game.rated &&
      !game.tournament &&
      !unsent &&
      !game.offers.takeback &&
      view.moves.plies.some((ply) => ply.side === side),
  );
  const rematchOffered = $derived(game.rematch ? null : game.offers.rematch);
  const mustResign = $derived(bothMoved || game.tournament !== null);
  let talking = $state(false);

  async function takeBack() {
    if (view.takeBackStep()) announce(t.play.undone);
    else await online.offer('takeback', 'make');
  }

  async function offerDraw() {
    const question = { title: words.drawTitle, text: words.drawText, yes: words.drawYes };
    if (await confirm({ ...question, no: t.play.playOn })) await online.offer('draw', 'make');
  }

  async function giveUp() {
    const [request, question] = mustResign
      ? [resignGame, { title: words.resignTitle, text: words.resignText, yes: t.play.resign }]
      : [abortGame, { title: words.abortTitle, text: words.abortText, yes: words.abort }];
    if (await confirm({ ...question, no: t.play.playOn, danger: true })) await online.ask(request);
  }

  /** The one button keeps the keyboard's place while what it does changes. */
  const next = $derived.by(() => {
    const { rematch, tournament } = game;
    if (tournament)
      return {
        icon: Trophy,
        text: t.tournaments.standings,
        run: () => navigate('tournaments', tournament),
      };
    const offer = (action: OfferAction) => () => online.offer('rematch', action);
    if (rematch)
      return { icon: Repeat, text: words.nextGame, run: () => navigate('online', rematch) };
    if (!side) return undefined;
    if (!rematchOffered) return { icon: Repeat, text: t.play.rematch, run: offer('make') };
    if (rematchOffered === side) return { icon: X, text: words.offered, run: offer('decline') };
    return { icon: Check, text: t.play.rematch, label: words.accept, run: offer('accept') };
  });
</script>

<div>
  <Toolbar label={t.play.actions}>
    {#if side && !over}
      <!-- Its name changes with what it does, so a double tap does not also ask the opponent. -->
      <ToolButton
        icon={Undo}
        aria-label={view.pending ? undefined : words.askBack}
        disabled={!view.pending && !mayAskBack}
        onclick={takeBack}
      >
        {t.play.undo}
      </ToolButton>
    {/if}
    {#if side}
      <ToolButton icon={MessageCircle} onclick={() => (talking = true)}>{words.say}</ToolButton>
    {/if}
    {#if onmoves}
      <ToolButton icon={ListOrdered} disabled={view.moves.plies.length === 0} onclick={onmoves}>
        {t.play.moves}
      </ToolButton>
    {/if}
    {#if side && !over}
      <ToolButton
        icon={Handshake}
        disabled={!bothMoved || !!unsent || game.offers.draw === side}
        onclick={offerDraw}
      >
        {t.play.draw}
      </ToolButton>
      <ToolButton icon={mustResign ? Flag : X} onclick={giveUp}>
        {mustResign ? t.play.resign : words.abort}
      </ToolButton>
    {:else if side && rematchOffered === online.opponentSide}
      <ToolButton
        icon={X}
        aria-label={words.decline}
        onclick={() => online.offer('rematch', 'decline')}
      >
        {t.online.no}
      </ToolButton>
    {:else if !game.tournament}
      <ToolButton icon={Plus} aria-label={t.play.newGame} onclick={() => navigate('online')}>
        {t.play.newShort}
      </ToolButton>
    {/if}
    {#if game.result}
      <span>
        <ToolButton icon={ChartLine} onclick={() => navigate('review', `online/${game.id}`)}>
          {t.play.review}
        </ToolButton>
      </span>
    {/if}
    {#if over && next}
      <ToolButton icon={next.icon} primary aria-label={next.label} onclick={next.run}>
        {next.text}
      </ToolButton>
    {/if}
  </Toolbar>
</div>

{#if talking}<TalkDialog {online} onclose={() => (talking = false)} />{/if}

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
