<!-- A player's total, day by day: as a picture with a summary, and as a table. -->
<script lang="ts">
  import type { DayTotal } from '../../api/types.ts';
  import { formatDay, formatNumber } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Disclosure from '../../shared/ui/Disclosure.svelte';
  import { chartOf } from './chart.ts';

  let { history }: { history: DayTotal[] } = $props();

  const chart = $derived(chartOf(history, Date.now()));
  const summary = $derived.by(() => {
    const [first, last] = [history[0], history.at(-1)];
    if (!first || !last) return t.ranks.noWins;
    const [{ points }, day] = [last, formatDay(first.date)];
    if (first === last) return t.ranks.chartOfOneDay({ points, day });
    return t.ranks.chartSummary({ points, first: day, last: formatDay(last.date) });
  });
</script>

<div class="card chart soft" role="img" aria-label={summary}>
  <div class="scale">
    {#each [chart.top, chart.top / 2, 0] as points (points)}<span>
        {formatNumber(points)}
      </span>{/each}
  </div>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
    <path class="area" d="{chart.line}V100Z" />
    <path class="line" d={chart.line} />
    <path class="line dot" d="M100 {chart.end}h0" />
  </svg>
  <div class="days"><span>{formatDay(chart.from)}</span><span>{formatDay(chart.to)}</span></div>
</div>

<Disclosure title={t.ranks.asTable}>
  <div class="table-frame">
    <table aria-label={t.ranks.chart}>
      <thead class="soft">
        <tr>
          <th scope="col">{t.ranks.day}</th>
          <th scope="col">{t.ranks.earned}</th>
          <th scope="col">{t.ranks.total}</th>
        </tr>
      </thead>
      <tbody>
        {#each history as { date, points }, index (date)}
          <tr>
            <th scope="row">{formatDay(date)}</th>
            <td>+{formatNumber(points - (history[index - 1]?.points ?? 0))}</td>
            <td>{formatNumber(points)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</Disclosure>

<style>
  .chart {
    display: grid;
    grid-template: clamp(120px, 24cqh, 200px) auto / auto minmax(0, 1fr);
    gap: 8px;
    padding: 20px 18px 10px 14px;
    font-size: 0.75rem;
  }

  .scale,
  .days {
    display: flex;
    justify-content: space-between;
  }

  .scale {
    flex-direction: column;
    line-height: 0;
    text-align: end;
  }

  .days {
    flex-wrap: wrap;
    grid-column: 2;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .grid {
    stroke: var(--edge);
  }

  .area {
    fill: var(--accent);
    opacity: 0.14;
  }

  .line {
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .dot {
    stroke-width: 9;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 6px 0;
    border-top: 1px solid var(--edge);
    font-weight: 400;
    text-align: end;
  }

  th:first-child {
    text-align: start;
  }
</style>
