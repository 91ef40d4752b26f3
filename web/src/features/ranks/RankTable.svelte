<script lang="ts">
  import type { Entry } from '../../api/types.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { RANKED_LEVELS } from '../../shared/wasm/rules.ts';
  import RankRow from './RankRow.svelte';

  let { label, entries, own }: { label: string; entries: Entry[]; own?: Entry } = $props();

  const listed = $derived(entries.some(({ name }) => name === own?.name));
  const rows = $derived(own && !listed ? [...entries, own] : entries);
  const isTied = (index: number) =>
    [index - 1, index + 1].some((other) => rows[other]?.rank === rows[index]?.rank);
</script>

<div class="card">
  <table aria-label={label}>
    <thead class="soft">
      <tr>
        <th scope="col" class="rank">{t.ranks.rank}</th>
        <th scope="col" class="player">{t.ranks.player}</th>
        {#each RANKED_LEVELS as level (level)}
          <th scope="col" class="wins" aria-label={t.ranks.winsAgainst({ level })}>
            {t.game.opponents[level]}
          </th>
        {/each}
        <th scope="col" class="points">{t.ranks.points}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as entry, index (entry.name)}
        <RankRow {entry} own={entry.name === own?.name} tied={isTied(index)} />
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    container: ranks / inline-size;
    /* Not `hidden`, which would keep the player's own row from following the screen. */
    overflow: clip;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  th {
    position: relative;
    padding: 9px 0 9px 22px;
    font-size: 0.75rem;
    font-weight: 600;
    text-align: end;
  }

  .rank {
    padding-inline: 12px;
    text-align: center;
  }

  .player {
    padding-left: 0;
    text-align: start;
  }

  .wins {
    display: none;
  }

  .points {
    padding-right: 14px;
  }

  @container ranks (min-width: 32.5rem) {
    .wins {
      display: table-cell;
    }

    .points {
      padding-left: 60px;
    }
  }
</style>
