<!-- Every mark, drawn by the real board. -->
<script lang="ts">
  import type { Marks, Men } from '../../board/types.ts';
  import { colourOf } from '../../services/narration/sides.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import type { Point } from '../../shared/wasm/rules.ts';
  import GameBoard from '../../widgets/board/GameBoard.svelte';
  import Tiles from './Tiles.svelte';

  const ONE: Point[] = ['d6'];
  const TWO: Point[] = ['c5', 'd5'];
  const THREE: Point[] = ['c5', 'd5', 'e5'];
</script>

{#snippet entry(text: string, crop: Point[], men: Men, marks: Marks = {})}
  <li class="card">
    <div style:width="{(crop.length * 96 + 28) * 0.44}px" aria-hidden="true">
      <GameBoard {crop} {men} {marks} />
    </div>
    <p>{text}</p>
  </li>
{/snippet}

<Tiles>
  {@render entry(t.help.legend.first({ colour: colourOf('white') }), ONE, { d6: 'white' })}
  {@render entry(t.help.legend.second({ colour: colourOf('black') }), ONE, { d6: 'black' })}
  {@render entry(t.help.legend.selected, TWO, { c5: 'white' }, { selected: 'c5', targets: ['d5'] })}
  {@render entry(t.help.legend.last, TWO, { d5: 'black' }, { last: { from: 'c5', to: 'd5' } })}
  {@render entry(t.help.legend.removable, ONE, { d6: 'black' }, { removable: ONE })}
  {@render entry(t.help.legend.taken, ONE, {}, { last: { to: 'a1', removed: ONE } })}
  {@render entry(
    t.help.legend.mill,
    THREE,
    { c5: 'white', d5: 'white', e5: 'white' },
    { mills: [THREE] },
  )}
  {@render entry(t.help.legend.focus, ONE, {}, { focus: ONE })}
  {@render entry(t.help.legend.hint, TWO, { c5: 'white' }, { hint: { from: 'c5', to: 'd5' } })}
</Tiles>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 14px;
    padding: 8px;
    font-size: 0.875rem;
    line-height: 1.35;
  }

  p {
    flex: 1 1 7rem;
  }

  div {
    --radius: 9px;
    flex: none;
  }
</style>
