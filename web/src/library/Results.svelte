<!-- Wins, draws and losses against each level, with each side. -->
<script lang="ts">
  import Man from '../board/Man.svelte';
  import { sideName, t as words } from '../messages/game.ts';
  import { t } from '../messages/library.ts';
  import { t as playText } from '../messages/play.ts';
  import { SIDES, type GameRecord } from '../storage/game-record.ts';
  import { resultsByLevel } from './results.ts';

  let { records }: { records: readonly GameRecord[] } = $props();

  const FATES = ['won', 'drawn', 'lost'] as const;
  const rows = $derived(resultsByLevel(records));
</script>

{#if rows.length > 0}
  <table class="card">
    <caption class="soft">{t.resultsCaption}</caption>
    <thead>
      <tr>
        <th class="soft" scope="col">{playText.opponent}</th>
        {#each SIDES as side (side)}
          <th scope="col"><span><Man {side} size="14px" />{t.asSide(sideName(side))}</span></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.opponent)}
        <tr>
          <th scope="row">{words.opponents[row.opponent]}</th>
          {#each SIDES as side (side)}
            {const { won, drawn, lost } = $derived(row[side])}
            <td>
              <span aria-hidden="true">{won} · {drawn} · {lost}</span>
              <span class="visually-hidden">{t.score(won, drawn, lost)}</span>
              <span class="bar">
                {#each FATES as fate (fate)}<i class={fate} style:flex-grow={row[side][fate]}
                  ></i>{/each}
              </span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    position: relative;
    width: 100%;
    border-spacing: 14px 10px;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
  }

  caption {
    padding: 6px 4px 0;
    caption-side: bottom;
    font-size: 0.75rem;
    text-align: start;
  }

  th {
    font-weight: 600;
    text-align: start;
  }

  thead {
    font-size: 0.8125rem;
  }

  th:first-child {
    width: 24%;
  }

  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }

  .bar {
    gap: 0;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--raised);
  }

  i {
    height: 100%;
  }

  .won {
    background: var(--good);
  }

  .drawn {
    background: var(--soft);
  }

  .lost {
    background: var(--bad);
  }
</style>
