<!-- Wins, draws and losses against each level, with each side. -->
<script lang="ts">
  import Man from '../../board/Man.svelte';
  import { colourOf } from '../../services/narration/sides.ts';
  import { formatNumber, labels } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { SIDES } from '../../shared/wasm/rules.ts';
  import { resultsByLevel, type OwnGame } from './results.ts';

  let { games }: { games: readonly OwnGame[] } = $props();

  const RESULTS = ['won', 'drawn', 'lost'] as const;
  const rows = $derived(resultsByLevel(games));
</script>

{#if rows.length > 0}
  <div class="table-frame">
    <table class="card">
      <caption class="soft">{t.library.resultsCaption}</caption>
      <thead>
        <tr>
          <th class="soft" scope="col">{t.newGame.opponent}</th>
          {#each SIDES as side (side)}
            <th scope="col">
              <span><Man {side} size="14px" />{t.library.asSide({ colour: colourOf(side) })}</span>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.opponent)}
          <tr>
            <th scope="row">{t.game.opponents[row.opponent]}</th>
            {#each SIDES as side (side)}
              {const { won, drawn, lost } = $derived(row[side])}
              <td>
                <span aria-hidden="true">
                  {labels(...[won, drawn, lost].map(formatNumber))}
                </span>
                <span class="visually-hidden">{t.library.score({ won, drawn, lost })}</span>
                <span class="bar">
                  {#each RESULTS as result (result)}<i
                      class={result}
                      style:flex-grow={row[side][result]}
                    ></i>{/each}
                </span>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  table {
    position: relative;
    width: 100%;

    border-spacing: 14px 10px;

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

  th:not(:first-child) {
    width: 38%;
  }

  span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 6px;
  }

  .bar {
    flex-wrap: nowrap;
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
