<!-- A tournament for the wall. It fills the window, and needs nobody to touch it. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import type { Tournament } from '../../../api/types.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { redirect } from '../../../shared/router/router.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import { keepScreenOn } from '../../../shared/ui/wake-lock.ts';
  import CodeCard from '../organiser/CodeCard.svelte';
  import Pairings from '../Pairings.svelte';
  import Podium from '../Podium.svelte';
  import Standings from '../Standings.svelte';
  import { describeProgress } from '../wording.ts';
  import LiveBoards from './LiveBoards.svelte';
  import Pane from './Pane.svelte';

  let { tournament, stalled }: { tournament: Tournament; stalled: boolean } = $props();

  const words = $derived(t.tournaments);
  const { id, current, status, standings } = $derived(tournament);
  const code = $derived(tournament.open && tournament.code);
  const isLive = $derived(current?.boards.some(({ game, result }) => game && !result));
  const close = () => redirect('tournaments', id);

  onMount(keepScreenOn);
  onMount(() => () => void (document.fullscreenElement && document.exitFullscreen()));

  /** The page goes to full screen above the dialog, which then has to come to the top again. */
  async function fill(dialog: HTMLDialogElement | null) {
    await document.documentElement.requestFullscreen();
    dialog?.close();
    dialog?.showModal();
  }
</script>

<dialog
  aria-label={words.organiser.projector}
  oncancel={close}
  {@attach (dialog) => dialog.showModal()}
>
  <header>
    <h1><bdi>{tournament.name}</bdi></h1>
    <p class="soft" role="status">{stalled ? words.stalled : describeProgress(tournament)}</p>
    {#if document.fullscreenEnabled}
      <Button
        variant="quiet"
        icon={Maximize}
        label={words.fullScreen}
        onclick={({ currentTarget }) => fill(currentTarget.closest('dialog'))}
      />
    {/if}
    <Button variant="quiet" icon={X} label={t.app.close} onclick={close} />
  </header>
  <div class="panes">
    {#if status === 'over'}
      <div class="podium"><Podium {standings} /></div>
    {:else if current}
      <div class="stack">
        <Pane title={words.round({ round: current.round })}>
          <Pairings {tournament} round={current} plain />
        </Pane>
        {#if code}<CodeCard {code} onWall />{/if}
      </div>
      {#if isLive}
        <div class="stack boards">
          <Pane title={words.liveBoards}><LiveBoards {id} round={current} /></Pane>
        </div>
      {/if}
    {:else if code}
      <div class="welcome"><CodeCard {code} onWall /></div>
    {/if}
    <div class="stack">
      <Pane title={current ? words.standings : words.players}>
        <Standings tournament={{ ...tournament, you: null }} />
      </Pane>
    </div>
  </div>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0.8em 1.2em;
    border: 0;
    background: var(--bg);
    color: inherit;
    font-size: max(0.9375rem, 1.25vw);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.8em;
  }

  h1 {
    font-size: 1.9em;
  }

  header p {
    flex: 1 1 7em;
    font-size: 1.3em;
  }

  .panes {
    display: grid;
    gap: 1.2em;
  }

  .stack {
    --qr: 6.5em;
    display: flex;
    flex-direction: column;
    gap: 0.6em;
  }

  .welcome,
  .podium {
    display: grid;
    align-content: center;
    gap: 0.6em;
  }

  @media (min-width: 56rem) {
    .panes {
      display: flex;
      flex: 1;
      min-height: 0;
    }

    .panes > * {
      flex: 1;
      min-width: 0;
    }

    .welcome,
    .podium {
      flex: 1.6;
    }

    .boards {
      flex: 1.25;
    }

    .welcome {
      --qr: 56vh;
      --code: 2.2em;
      font-size: 1.4em;
    }

    .podium {
      font-size: 2em;
    }
  }
</style>
