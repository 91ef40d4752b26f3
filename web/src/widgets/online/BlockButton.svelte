<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import { untrack } from 'svelte';
  import type { OnlinePlayer } from '../../api/types.ts';
  import { blocks } from '../../services/online/blocks.svelte.ts';
  import { myGames } from '../../services/online/my-games.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';

  let { player }: { player: OnlinePlayer } = $props();

  const blocked = $derived(blocks.has(player.id));

  $effect(() => void (myGames.playerId && untrack(() => blocks.refresh())));
</script>

{#if myGames.player && myGames.playerId !== player.id}
  <Button icon={Ban} onclick={() => (blocked ? blocks.unblock(player) : blocks.block(player))}>
    {blocked ? t.online.blocks.unblock : t.online.blocks.block}
  </Button>
{/if}
