<script lang="ts" generics="Entry extends Ranked">
  import { formatNumber } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { profileHref } from '../../widgets/points/profile-address.ts';
  import type { Column, Ranked } from './columns.ts';

  const MEDALS = ['gold', 'silver', 'bronze'];

  interface Props {
    entry: Entry;
    details: Column<Entry>[];
    score: Column<Entry>;
    own: boolean;
    tied: boolean;
  }

  let { entry, details, score, own, tied }: Props = $props();

  const { rank, name } = $derived(entry);
  const summary = $derived(details.map(({ title, text }) => `${title} ${text(entry)}`));
</script>

<tr aria-current={own || undefined}>
  <td class="rank">
    {#if rank === null}
      <span aria-hidden="true">–</span><span class="visually-hidden">{t.ranks.unranked}</span>
    {:else}
      <span class={['number', MEDALS[rank - 1]]}>{formatNumber(rank)}</span>
      {#if tied}<span class="visually-hidden">{t.ranks.shared}</span>{/if}
    {/if}
  </td>
  <th scope="row">
    <a href={profileHref(name)}>
      <span class="name">
        <bdi translate="no">{name}</bdi>
        {#if own}<small class="you">{t.ranks.you}</small>{/if}
      </span>
      <small class="summary soft">
        {#if 'wins' in entry}<span class="visually-hidden">{t.ranks.wins}</span>{/if}
        {#each summary as pair, index (index)}{index > 0 ? t.app.separator : ''}<span class="pair">
            {pair}
          </span>{/each}
      </small>
    </a>
  </th>
  {#each details as { title, text } (title)}
    <td class="detail soft">{text(entry)}</td>
  {/each}
  <td class="score">{score.text(entry)}</td>
</tr>

<style>
  th,
  td {
    position: relative;
    padding: 0;
    border-top: 1px solid var(--edge);
    text-align: end;
  }

  tr[aria-current] {
    background: var(--accent-wash);
    box-shadow: 0 1px 0 var(--edge);
  }

  /* Held at the edge of the screen that it would leave by, unless it would fill that screen. */
  @media (min-height: 20em) {
    tr[aria-current] {
      position: sticky;
      z-index: 1;
      inset-block: 0;
    }
  }

  .rank {
    padding: 0 8px;
    font-weight: 650;
    text-align: center;
  }

  .number {
    display: inline-grid;
    place-items: center;
    min-width: 1.75rem;
    height: 1.75rem;
    border-radius: 1rem;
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
    padding: 4px 0;
    outline-offset: -3px;
    color: inherit;
    font-weight: 600;
    text-decoration: none;
    scroll-margin: 56px;
  }

  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 7px;
  }

  bdi {
    overflow-wrap: anywhere;
  }

  .you {
    padding: 0 7px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.6875rem;
  }

  .pair {
    display: inline-block;
  }

  .summary {
    font-size: 0.75rem;
    font-weight: 400;
  }

  .detail {
    display: none;
  }

  .score {
    padding-block: 0;
    padding-inline: 8px 14px;
    font-size: 1.0625rem;
    font-weight: 680;
  }

  @container ranks (min-width: 32.5rem) {
    .summary {
      display: none;
    }

    .detail {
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
