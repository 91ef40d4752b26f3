<script lang="ts">
  import { route } from '../app/router.svelte.ts';
  import type { Subject } from '../study/subject.ts';
  import SubjectLoader from '../study/SubjectLoader.svelte';
  import { startPosition } from '../wasm/rules.ts';
  import Analysis from './Analysis.svelte';
  import { recall } from './notebook.ts';
  import { Node } from './tree.svelte.ts';

  /** The tab's last analysis, or else the empty board. */
  function resumed() {
    const root = new Node(startPosition());
    return recall() ?? { origin: '', root, current: root };
  }

  /** The game in the address, with what has been tried in it since. */
  function opened({ start, sheet }: Subject) {
    // A game's address stays the same while the game goes on.
    const origin = `${route.rest}@${sheet.moves.join('')}`;
    const kept = recall();
    if (kept?.origin === origin) return kept;
    const root = new Node(start);
    return { origin, root, current: sheet.moves.reduce((node, move) => node.play(move), root) };
  }
</script>

{#if route.rest}
  <SubjectLoader address={route.rest}>
    {#snippet children(subject)}<Analysis open={() => opened(subject)} />{/snippet}
  </SubjectLoader>
{:else}
  <Analysis open={resumed} />
{/if}
