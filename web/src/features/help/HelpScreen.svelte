<!-- `#/help/games/NAME` is one game's page. Any other path names a section of the guide. -->
<script lang="ts">
  import { GAMES } from '../../game/variants.ts';
  import type { ScreenProps } from '../../shared/router/router.svelte.ts';
  import GameHelp from './GameHelp.svelte';
  import Guide from './Guide.svelte';

  let { path }: ScreenProps = $props();

  const game = $derived(GAMES.find((known) => path === `games/${known}`));
</script>

{#if game}{#key game}<GameHelp {game} />{/key}{:else}<Guide path={path.split('/')[0] ?? ''} />{/if}
