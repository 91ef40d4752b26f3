<script lang="ts">
  import { onMount } from 'svelte';
  import { VARIANTS } from '../../game/variants.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { refreshIdentity } from '../../services/identity/session.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { redirect, type ScreenProps } from '../../shared/router/router.svelte.ts';
  import Page from '../../shared/ui/Page.svelte';
  import Segmented from '../../shared/ui/Segmented.svelte';
  import { STANDARD } from '../../shared/wasm/rules.ts';
  import PointsNotices from '../../widgets/points/PointsNotices.svelte';
  import PointsTable from '../../widgets/points/PointsTable.svelte';
  import WinList from '../../widgets/points/WinList.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import { PERIODS } from './list-record.ts';
  import OwnCard from './OwnCard.svelte';
  import Ratings from './Ratings.svelte';

  let { path }: ScreenProps = $props();

  const [tab, rules] = $derived(path.split('/'));
  const list = $derived(tab === 'week' || tab === 'ratings' ? tab : 'all');
  const game = $derived(VARIANTS.find((known) => known === rules) ?? STANDARD);
  const options = $derived([
    ...PERIODS.map((value) => ({ value, label: t.ranks.periods[value] })),
    { value: 'ratings', label: t.ratings.tab } as const,
  ]);

  const choose = (chosen: typeof list) => redirect('ranks', chosen === 'all' ? '' : chosen);

  onMount(() => void refreshIdentity());
</script>

{#if identity.noApi}
  <Page title={t.app.screens.ranks} lead={t.wins.howToEarn}>
    <PointsNotices />
    <PointsTable />
    <WinList />
  </Page>
{:else}
  <Page title={t.app.screens.ranks} width="wide">
    <div class="columns">
      <div class="own">
        {#if identity.me}<OwnCard name={identity.me.name} />{/if}
        <PointsNotices />
        <div class="roomy"><PointsTable /></div>
        <p class="roomy soft">{t.wins.howToEarn}</p>
      </div>
      <div>
        <Segmented bare legend={t.ranks.list} {options} bind:value={() => list, choose} />
        {#if list === 'ratings'}
          <Ratings {game} onchoose={(chosen) => redirect('ranks', `ratings/${chosen}`)} />
        {:else}
          {#key list}<Leaderboard period={list} />{/key}
        {/if}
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

  @container screen (min-width: 43.75rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) clamp(17.5rem, 32%, 20.625rem);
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
