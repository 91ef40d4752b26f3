<!-- Every mark, drawn by the real board. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import type { Marks, Men } from '../board/types.ts';
  import { sideName } from '../messages/game.ts';
  import { t } from '../messages/help.ts';
  import type { Point } from '../wasm/rules.ts';

  const ONE: Point[] = ['d6'];
  const TWO: Point[] = ['c5', 'd5'];
  const THREE: Point[] = ['c5', 'd5', 'e5'];
</script>

{#snippet entry(text: string, crop: Point[], men: Men, marks: Marks = {})}
  <li class="card">
    <div style:width="{(crop.length * 96 + 28) * 0.44}px" aria-hidden="true">
      <Board {crop} {men} {marks} />
    </div>
    <p>{text}</p>
  </li>
{/snippet}

<ul>
  {@render entry(t.legend.first(sideName('white')), ONE, { d6: 'white' })}
  {@render entry(t.legend.second(sideName('black')), ONE, { d6: 'black' })}
  {@render entry(t.legend.selected, TWO, { c5: 'white' }, { selected: 'c5', targets: ['d5'] })}
  {@render entry(t.legend.last, TWO, { d5: 'black' }, { last: { from: 'c5', to: 'd5' } })}
  {@render entry(t.legend.removable, ONE, { d6: 'black' }, { removable: ONE })}
  {@render entry(t.legend.taken, ONE, {}, { last: { to: 'a1', removed: 'd6' } })}
  {@render entry(
    t.legend.mill,
    THREE,
    { c5: 'white', d5: 'white', e5: 'white' },
    { mills: [THREE] },
  )}
  {@render entry(t.legend.focus, ONE, {}, { focus: ONE })}
  {@render entry(t.legend.hint, TWO, { c5: 'white' }, { hint: { from: 'c5', to: 'd5' } })}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: 8px;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 8px;
    font-size: 0.875rem;
    line-height: 1.35;
  }

  div {
    --radius: 9px;
    flex: none;
  }
</style>
