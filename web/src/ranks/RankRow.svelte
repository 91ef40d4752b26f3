<script lang="ts">
  import type { Entry } from '../api/types.ts';
  import { t as game } from '../messages/game.ts';
  import { t } from '../messages/ranks.ts';
  import { RANKED_LEVELS } from '../storage/game-record.ts';
  import { formatNumber } from '../ui/format.ts';
  import { profileHref } from './address.ts';

  const MEDALS = ['gold', 'silver', 'bronze'];

  let { entry, own, tied }: { entry: Entry; own: boolean; tied: boolean } = $props();

  const { rank, name, points, wins } = $derived(entry);
  const summary = $derived(
    RANKED_LEVELS.map((level) => `${game.opponents[level]} ${formatNumber(wins[level])}`),
  );
</script>

<tr aria-current={own || undefined}>
  <td class="rank">
    {#if rank === null}
      <span aria-hidden="true">–</span><span class="visually-hidden">{t.unranked}</span>
    {:else}
      <span class={['number', MEDALS[rank - 1]]}>{formatNumber(rank)}</span>
      {#if tied}<span class="visually-hidden">{t.shared}</span>{/if}
    {/if}
  </td>
  <th scope="row">
    <a href={profileHref(name)}>
      <span class="name">
        <bdi translate="no">{name}</bdi>
        {#if own}<small class="you">{t.you}</small>{/if}
      </span>
      <small class="summary soft">
        <span class="visually-hidden">{t.winsAgainst}</span>
        {summary.join(' · ')}
      </small>
    </a>
  </th>
  {#each RANKED_LEVELS as level (level)}
    <td class="wins soft">{formatNumber(wins[level])}</td>
  {/each}
  <td class="points">{formatNumber(points)}</td>
</tr>

<style>
  th,
  td {
    position: relative;
    padding: 0;
    border-top: 1px solid var(--edge);
    text-align: end;
  }

  /* Held at the edge of the screen that it would leave by. */
  tr[aria-current] {
    position: sticky;
    z-index: 1;
    inset-block: 0;
    background: var(--accent-wash);
    box-shadow: 0 1px 0 var(--edge);
  }

  .rank {
    padding: 0 8px;
    font-weight: 650;
    text-align: center;
  }

  .number {
    display: inline-grid;
    place-items: center;
    min-width: 28px;
    height: 28px;
    border-radius: 14px;
  }

  .gold,
  .silver,
  .bronze {
    background: radial-gradient(circle at 35% 25%, #fff8, transparent 70%) var(--metal);
    box-shadow: inset 0 -2px 0 #0002;
    color: #241a05;
  }

  .gold {
    --metal: #f4c542;
  }

  .silver {
    --metal: #c5cdd9;
  }

  .bronze {
    --metal: #e0a273;
  }

  th {
    width: 100%;
    max-width: 0;
    text-align: start;
  }

  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 52px;
    outline-offset: -3px;
    color: inherit;
    font-weight: 600;
    text-decoration: none;
    scroll-margin: 56px;
  }

  .name {
    display: flex;
    align-items: center;
    gap: 7px;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .you {
    padding: 0 7px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.6875rem;
  }

  .summary {
    font-size: 0.75rem;
    font-weight: 400;
  }

  .wins {
    display: none;
  }

  .points {
    padding: 0 14px 0 8px;
    font-size: 1.0625rem;
    font-weight: 680;
  }

  @container ranks (min-width: 520px) {
    .summary {
      display: none;
    }

    .wins {
      display: table-cell;
    }

    a {
      min-height: 46px;
    }
  }

  @media (hover: hover) {
    a:hover bdi {
      color: var(--accent);
      text-decoration: underline;
    }
  }
</style>
