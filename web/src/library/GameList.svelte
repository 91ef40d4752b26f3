<!-- One kind of game, a page at a time. -->
<script lang="ts" generics="Stored">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { t } from '../messages/library.ts';
  import { t as playText } from '../messages/play.ts';
  import { describeDamage } from '../messages/storage.ts';
  import Button from '../ui/Button.svelte';
  import GameRow from './GameRow.svelte';
  import type { Row } from './rows.ts';
  import type { Pile } from './shelf.ts';

  interface Props {
    pile: Pile<Stored>;
    rowOf: (record: Stored) => Row;
    ondelete: (id: string) => void;
  }

  let { pile, rowOf, ondelete }: Props = $props();

  const PAGE = 20;
  let shown = $state(PAGE);
  const rows = $derived(pile.records.slice(0, shown).map(rowOf));
</script>

<ul>
  {#each rows as row (row.id)}<GameRow {row} ondelete={() => ondelete(row.id)} />{/each}
  {#each pile.damaged as { id, damage } (id)}
    <li class="card">
      <p class="soft">{describeDamage(damage)}</p>
      <Button variant="quiet" icon={Trash} label={playText.discard} onclick={() => ondelete(id)} />
    </li>
  {/each}
</ul>
{#if pile.records.length > shown}
  <Button onclick={() => (shown += 2 * PAGE)}>{t.showMore(pile.records.length - shown)}</Button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
    gap: 8px;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    padding: 6px 2px 6px 12px;
  }

  p {
    flex: 1;
    font-size: 0.875rem;
  }
</style>
