<!-- A player's total, day by day. -->
<script lang="ts">
  import type { DayTotal } from '../../api/types.ts';
  import { formatDay, formatNumber } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { chartOf } from './chart.ts';
  import HistoryChart from './HistoryChart.svelte';

  let { history }: { history: DayTotal[] } = $props();

  const chart = $derived(chartOf(history, Date.now()));
  const summary = $derived.by(() => {
    const [first, last] = [history[0], history.at(-1)];
    if (!first || !last) return t.ranks.noWins;
    const [{ points }, day] = [last, formatDay(first.date)];
    if (first === last) return t.ranks.chartOfOneDay({ points, day });
    return t.ranks.chartSummary({ points, first: day, last: formatDay(last.date) });
  });
  const rows = $derived(
    history.map(({ date, points }, index) => ({
      date,
      cells: [`+${formatNumber(points - (history[index - 1]?.points ?? 0))}`, formatNumber(points)],
    })),
  );
</script>

<HistoryChart
  {chart}
  scale={[chart.top, chart.top / 2, 0].map(formatNumber)}
  {summary}
  title={t.ranks.chart}
  columns={[t.ranks.earned, t.ranks.total]}
  {rows}
/>
