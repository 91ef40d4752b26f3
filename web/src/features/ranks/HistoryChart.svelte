<!-- A value, day by day: as a picture with a summary, and as a table. -->
<script lang="ts">
  import { formatDay } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Disclosure from '../../shared/ui/Disclosure.svelte';
  import type { Chart } from './chart.ts';

  interface Props {
    chart: Chart;
    /** The values at its top, middle and bottom. */
    scale: string[];
    summary: string;
    title: string;
    /** The table's, after the day. */
    columns: string[];
    rows: { date: string; cells: string[] }[];
  }

  let { chart, scale, summary, title, columns, rows }: Props = $props();
</script>

<div dir="ltr" class="card chart soft" role="img" aria-label={summary}>
  <div class="scale">
    {#each scale as value (value)}<span>{value}</span>{/each}
  </div>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
    <path class="area" d="{chart.line}V100H0Z" />
    <path class="line" d={chart.line} />
    <path class="line dot" d="M100 {chart.end}h0" />
  </svg>
  <div class="days"><bdi>{formatDay(chart.from)}</bdi><bdi>{formatDay(chart.to)}</bdi></div>
</div>

<Disclosure title={t.ranks.asTable}>
  <div class="table-frame">
    <table aria-label={title}>
      <thead class="soft">
        <tr>
          <th scope="col">{t.ranks.day}</th>
          {#each columns as column (column)}<th scope="col">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { date, cells } (date)}
          <tr>
            <th scope="row">{formatDay(date)}</th>
            {#each cells as cell, index (index)}<td>{cell}</td>{/each}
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
    padding-block: 20px 10px;
    padding-inline: 14px 18px;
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
