<script lang="ts" generics="Entry extends Ranked">
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import type { Column, Ranked } from './columns.ts';
  import RankRow from './RankRow.svelte';

  interface Props {
    label: string;
    entries: Entry[];
    own?: Entry;
    /** On a narrow screen these stand under the name. */
    details: Column<Entry>[];
    /** What the rank goes by. */
    score: Column<Entry>;
  }

  let { label, entries, own, details, score }: Props = $props();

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
        {#each details as { title, label } (title)}
          <th scope="col" class="detail" aria-label={label}>{title}</th>
        {/each}
        <th scope="col" class="score">{score.title}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as entry, index (entry.name)}
        <RankRow {entry} {details} {score} own={entry.name === own?.name} tied={isTied(index)} />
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
    padding-block: 9px;
    padding-inline: 22px 0;
    font-size: 0.75rem;
    font-weight: 600;
    text-align: end;
    word-break: keep-all;
  }

  .rank {
    padding-inline: 12px;
    text-align: center;
  }

  .player {
    padding-inline-start: 0;
    text-align: start;
  }

  .detail {
    display: none;
  }

  .score {
    padding-inline-end: 14px;
  }

  @container ranks (min-width: 32.5rem) {
    .detail {
      display: table-cell;
    }

    .score {
      padding-inline-start: 60px;
    }
  }
</style>
