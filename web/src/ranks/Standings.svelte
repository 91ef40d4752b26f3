<!-- A player's points and rank, of all time and of this week. -->
<script lang="ts">
  import type { Standing } from '../api/types.ts';
  import { t as words } from '../messages/points.ts';
  import { t } from '../messages/ranks.ts';
  import { formatNumber } from '../ui/format.ts';

  let { player }: { player: Standing & { week: Standing } } = $props();
</script>

{#snippet tile(title: string, { points, rank }: Standing)}
  <div class="card">
    <dt class="soft">{title}</dt>
    <dd><b>{formatNumber(points)}</b> <span class="soft">{words.points}</span></dd>
    <dd class={rank === null ? 'soft' : 'rank'}>
      {rank === null ? t.unranked : t.ranked(formatNumber(rank))}
    </dd>
  </div>
{/snippet}

<dl>
  {@render tile(t.periods.all, player)}
  {@render tile(t.periods.week, player.week)}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
    font-size: 0.8125rem;
  }

  div {
    padding: 10px 14px;
  }

  dt,
  .rank {
    font-weight: 600;
  }

  b {
    font-size: 1.625rem;
    letter-spacing: -0.02em;
    line-height: 1.25;
  }

  .rank {
    color: var(--accent);
  }
</style>
