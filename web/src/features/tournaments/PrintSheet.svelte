<!-- What the browser prints in place of the app: a round for the wall, and the standings. -->
<script lang="ts">
  import type { Tournament, TournamentRound } from '../../api/types.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Pairings from './Pairings.svelte';
  import Standings from './Standings.svelte';

  let { tournament, round }: { tournament: Tournament; round?: TournamentRound } = $props();

  /** Within the app's frame, only one screenful would print. */
  function leaveFrame(sheet: HTMLElement) {
    document.body.append(sheet);
    return () => sheet.remove();
  }
</script>

<div hidden>
  <article class="sheet" {@attach leaveFrame}>
    <h1><bdi>{tournament.name}</bdi></h1>
    {#if round && tournament.status !== 'over'}
      <h2>{t.tournaments.round({ round: round.round })}</h2>
      <Pairings {tournament} {round} plain />
    {/if}
    <section>
      <h2>{round ? t.tournaments.standings : t.tournaments.players}</h2>
      <Standings tournament={{ ...tournament, you: null }} />
    </section>
  </article>
</div>

<style>
  .sheet {
    display: none;
  }

  @media print {
    :global(html:has(body > .sheet)) {
      background: none;
      color-scheme: light !important;
    }

    :global(body:has(> .sheet) > :not(.sheet)) {
      display: none !important;
    }

    .sheet {
      --edge: #999;
      --soft: #333;
      --card: none;
      --radius: 0;
      display: block;
      color: black;
      font-size: 13pt;
    }

    h2 {
      margin-block: 0.8em 0.4em;
    }

    section {
      break-inside: avoid;
    }

    .sheet :global(.table-frame) {
      overflow: visible;
    }
  }
</style>
