<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Microscope from '@lucide/svelte/icons/microscope';
  import Plus from '@lucide/svelte/icons/plus';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { navigate } from '../app/router.svelte.ts';
  import HintButton from '../hints/HintButton.svelte';
  import { sideName } from '../messages/game.ts';
  import { t } from '../messages/play.ts';
  import { announce } from '../ui/announcer.svelte.ts';
  import { confirm } from '../ui/confirm.svelte.ts';
  import ToolButton from '../ui/ToolButton.svelte';
  import { otherSide } from '../wasm/rules.ts';
  import { computerToMove, hasBegun, newGame, positionOf } from './game.ts';
  import { session } from './open-session.ts';
  import type { Table } from './table.svelte.ts';

  interface Props {
    table: Table;
    onnew: () => void;
    /** Opens the move list, where there is no room to show it all the time. */
    onmoves?: () => void;
  }

  let { table, onnew, onmoves }: Props = $props();

  const { game } = $derived(table);
  const { record } = $derived(game);
  const begun = $derived(hasBegun(game));

  async function undo() {
    if (!table.takeBackStep()) {
      if (!(await session.allowHelp())) return;
      session.undo();
    }
    announce(t.undone);
  }

  async function hint() {
    if (await session.allowHelp()) await table.showHint();
  }

  async function analyse() {
    if (await session.allowHelp()) navigate('analysis', `game/${record.id}`);
  }

  async function resign() {
    const loser = record.opponent === 'friend' ? positionOf(game).turn : record.side;
    const winner = otherSide(loser);
    const [title, text] = [t.resignTitle(sideName(loser)), t.resignText(sideName(winner))];
    if (await confirm({ title, text, yes: t.resign, no: t.playOn, danger: true })) {
      session.end({ winner, reason: 'resignation' });
    }
  }

  async function agreeDraw() {
    if (await confirm({ title: t.drawTitle, text: t.drawText, yes: t.drawYes, no: t.playOn })) {
      session.end({ winner: null, reason: 'agreement' });
    }
  }
</script>

<div class="card" role="group" aria-label={t.actions}>
  <ToolButton icon={Undo} disabled={!begun} onclick={undo}>{t.undo}</ToolButton>
  {#if !record.result}
    <HintButton hint={table.hint?.found} disabled={computerToMove(game)} onclick={hint} />
  {/if}
  {#if onmoves}
    <ToolButton icon={ListOrdered} disabled={game.plies.length === 0} onclick={onmoves}>
      {t.moves}
    </ToolButton>
  {/if}
  {#if !record.result}
    <ToolButton icon={Microscope} disabled={!begun} onclick={analyse}>{t.analyse}</ToolButton>
    {#if record.opponent === 'friend'}
      <ToolButton icon={Handshake} disabled={!begun} onclick={agreeDraw}>{t.draw}</ToolButton>
    {/if}
    <ToolButton icon={Flag} disabled={!begun} onclick={resign}>{t.resign}</ToolButton>
  {/if}
  <ToolButton icon={Plus} aria-label={t.newGame} onclick={onnew}>{t.newShort}</ToolButton>
  {#if record.result}
    <span>
      <ToolButton icon={ChartLine} onclick={() => navigate('review', `game/${record.id}`)}>
        {t.review}
      </ToolButton>
    </span>
    <ToolButton icon={Repeat} primary onclick={() => session.open(newGame(record))}>
      {t.rematch}
    </ToolButton>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    min-height: var(--actions-height);
  }

  span {
    --tool-width: 70px;
    display: contents;
  }

  @container controls (max-width: 279px) {
    div {
      --tool-width: 24%;
    }
  }
</style>
