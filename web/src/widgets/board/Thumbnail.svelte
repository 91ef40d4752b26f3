<!-- A position, small, in front of a row that says what it is. -->
<script lang="ts">
  import { menOf } from '../../board/view.ts';
  import type { Position } from '../../shared/wasm/rules.ts';
  import GameBoard from './GameBoard.svelte';

  let { position, size = 64 }: { position: Position | undefined; size?: number } = $props();
</script>

<span style:width="{size}px" aria-hidden="true">
  <GameBoard board={position?.board} men={position ? menOf(position) : {}} coordinates={false} />
</span>

<style>
  span {
    --radius: 8px;
    flex: none;
  }
</style>
