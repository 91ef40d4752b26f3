<script lang="ts">
  import { onMount } from 'svelte';
  import { identity } from '../account/identity.svelte.ts';
  import { refreshIdentity } from '../account/session.ts';
  import { href, route } from '../app/router.svelte.ts';
  import { t as app } from '../messages/app.ts';
  import { t as outbox } from '../messages/outbox.ts';
  import { t } from '../messages/ranks.ts';
  import PointsNotices from '../points/PointsNotices.svelte';
  import PointsTable from '../points/PointsTable.svelte';
  import WinList from '../points/WinList.svelte';
  import Page from '../ui/Page.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import { PERIODS, type Period } from './list-record.ts';
  import OwnCard from './OwnCard.svelte';

  const period: Period = $derived(route.rest === 'week' ? 'week' : 'all');
  const options = $derived(PERIODS.map((value) => ({ value, label: t.periods[value] })));

  /** Replaces the address, so that Back leaves the screen. */
  function choose(chosen: Period) {
    route.rest = chosen === 'all' ? '' : chosen;
    location.replace(href('ranks', route.rest));
  }

  onMount(() => void refreshIdentity());
</script>

{#if identity.noApi}
  <Page title={app.screens.ranks} lead={outbox.howToEarn}>
    <PointsNotices />
    <PointsTable />
    <WinList />
  </Page>
{:else}
  <Page title={app.screens.ranks} width="wide">
    <div class="columns">
      <div class="own">
        {#if identity.me}<OwnCard name={identity.me.name} />{/if}
        <PointsNotices />
        <div class="roomy"><PointsTable /></div>
        <p class="roomy soft">{outbox.howToEarn}</p>
      </div>
      <div>
        <Segmented bare legend={t.period} {options} bind:value={() => period, choose} />
        <Leaderboard {period} />
      </div>
    </div>
  </Page>
{/if}

<style>
  .columns,
  .columns > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
  }

  .roomy {
    display: none;
  }

  p {
    font-size: 0.8125rem;
  }

  @container screen (min-width: 700px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) clamp(280px, 32%, 330px);
      gap: 24px;
    }

    .own {
      order: 1;
    }

    .roomy {
      display: block;
    }
  }
</style>
