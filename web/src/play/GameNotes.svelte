<!-- What the game is worth, and how near the draw is. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { t } from '../messages/play.ts';
  import { t as storageText } from '../messages/storage.ts';
  import { isRankedLevel } from '../storage/game-record.ts';
  import { saving } from '../storage/saving.svelte.ts';
  import { announce } from '../ui/announcer.svelte.ts';
  import { levelPoints } from '../wasm/rules.ts';
  import type { Table } from './table.svelte.ts';
  import { unrankedNote } from './unranked-note.ts';

  const WARN_FROM = 10;

  let { table }: { table: Table } = $props();

  const { opponent, ranked, result } = $derived(table.game.record);
  const left = $derived(table.result ? undefined : table.position.movesToDraw);
  const near = $derived(left !== undefined && left <= WARN_FROM);

  $effect(() => {
    if (near && left && table.live) announce(`${t.drawIn(left)}, ${t.drawUnless}.`);
  });
</script>

<div class="notes soft">
  {#if saving.problem}
    <p class="warning"><TriangleAlert size={13} aria-hidden="true" />{storageText.notSaved}</p>
  {:else if ranked && isRankedLevel(opponent)}
    <p>{result ? t.wasRanked : t.ranked(levelPoints(opponent))}</p>
  {:else}
    <p>{unrankedNote(table.game.record)}</p>
  {/if}
  {#if left !== undefined}
    <p class={{ warning: near }} title="{t.drawIn(left)}, {t.drawUnless}">
      {#if near}<Hourglass size={13} aria-hidden="true" />{/if}{t.drawIn(left)}
    </p>
  {/if}
</div>

<style>
  .notes {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 8px;
    padding: 0 4px;
    font-size: 0.78rem;
    font-variant-numeric: tabular-nums;
    line-height: 18px;
  }

  p {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .warning {
    color: var(--warn);
    font-weight: 680;
  }
</style>
