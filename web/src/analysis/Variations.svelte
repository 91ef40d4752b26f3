<!-- All the moves tried, each variation indented under the move that it replaces. -->
<script lang="ts">
  import ArrowUpToLine from '@lucide/svelte/icons/arrow-up-to-line';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { printMove } from '../board/wording.ts';
  import { t } from '../messages/analysis.ts';
  import { t as playText } from '../messages/play.ts';
  import MoveFlow from '../study/MoveFlow.svelte';
  import Section from '../study/Section.svelte';
  import Button from '../ui/Button.svelte';
  import { confirm } from '../ui/confirm.svelte.ts';
  import type { Explorer } from './explorer.svelte.ts';
  import { rowsFrom, type Branch } from './tree.svelte.ts';

  let { explorer }: { explorer: Explorer } = $props();

  /** Deeper variations are not indented further, or nothing would be left of the row. */
  const DEEPEST_INDENT = 6;
  const rows = $derived(rowsFrom(explorer.root.branches[0]));
  const { branch } = $derived(explorer);

  async function prune({ ply, branches }: Branch) {
    const question = { title: t.pruneTitle(printMove(ply.text)), text: t.pruneText };
    const agreed =
      branches.length === 0 || (await confirm({ ...question, yes: t.prune, danger: true }));
    if (agreed) explorer.prune();
  }
</script>

<Section title={playText.moves}>
  {#each rows as { depth, branches } (branches[0])}
    <div
      class={{ aside: depth > 0 }}
      style:margin-left="{Math.min(depth, DEEPEST_INDENT) * 12}px"
      role="group"
      aria-label={depth > 0 ? t.variation : t.mainLine}
    >
      <MoveFlow entries={branches} current={branch} onshow={(entry) => explorer.show(entry)} />
    </div>
  {:else}
    <p class="soft">{t.noMoves}</p>
  {/each}
  {#if branch}
    <div class="edits">
      <Button variant="quiet" icon={Trash} onclick={() => prune(branch)}>{t.prune}</Button>
      {#if !branch.isMain}
        <Button variant="quiet" icon={ArrowUpToLine} onclick={() => branch.promote()}>
          {t.promote}
        </Button>
      {/if}
    </div>
  {/if}
</Section>

<style>
  .aside {
    padding-left: 2px;
    border-left: 2px solid var(--edge);
    font-size: 0.875rem;
  }

  p {
    padding: 0 8px 6px;
    font-size: 0.875rem;
  }

  .edits {
    display: flex;
    flex-wrap: wrap;
    margin-top: 4px;
    padding-top: 4px;
    border-top: 1px solid var(--edge);
    font-size: 0.8125rem;
  }

  .edits > :global(.button) {
    padding: 0 8px;
  }
</style>
