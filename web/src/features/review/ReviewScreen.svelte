<script lang="ts">
  import { isInPlay } from '../../services/online/fair-play.svelte.ts';
  import { loadGame } from '../../services/study/load-game.ts';
  import type { ScreenProps } from '../../shared/router/router.svelte.ts';
  import GameLoader from '../../widgets/study/GameLoader.svelte';
  import InPlay from '../../widgets/study/InPlay.svelte';
  import Review from './Review.svelte';

  let { path }: ScreenProps = $props();
</script>

<GameLoader {path} load={loadGame}>
  {#snippet children(game)}
    {#if isInPlay(game, game.lastPlayed)}<InPlay />{:else}<Review {game} />{/if}
  {/snippet}
</GameLoader>
