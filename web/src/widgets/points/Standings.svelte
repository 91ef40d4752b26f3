<!-- A player's points and rank, of all time and of this week. -->
<script lang="ts">
  import type { Standing } from '../../api/types.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Rich from '../../shared/i18n/Rich.svelte';

  let { player }: { player: Standing & { week: Standing } } = $props();
</script>

{#snippet tile(title: string, { points, rank }: Standing)}
  <div class="card">
    <dt class="soft">{title}</dt>
    <dd class="soft"><Rich text={t.points.total({ points })} /></dd>
    <dd class={rank === null ? 'soft' : 'rank'}>
      {rank === null ? t.ranks.unranked : t.ranks.ranked({ rank })}
    </dd>
  </div>
{/snippet}

<dl>
  {@render tile(t.ranks.periods.all, player)}
  {@render tile(t.ranks.periods.week, player.week)}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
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

  dd :global(b) {
    color: var(--ink);
    font-size: 1.625rem;
    letter-spacing: -0.02em;
    line-height: 1.25;
  }

  .rank {
    color: var(--accent);
  }
</style>
