<script lang="ts">
  import { loadForReview } from '../../services/study/load-game.ts';
  import type { ScreenProps } from '../../shared/router/router.svelte.ts';
  import GameLoader from '../../widgets/study/GameLoader.svelte';
  import Review from './Review.svelte';

  let { path }: ScreenProps = $props();
</script>

<GameLoader {path} load={loadForReview}>
  {#snippet children(game)}<Review {game} />{/snippet}
</GameLoader>
