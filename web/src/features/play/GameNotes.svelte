<!-- What the game is worth, and how near the draw is. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { saving } from '../../services/games/saving.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { announce } from '../../shared/ui/announcer.svelte.ts';
  import DrawCount, { isDrawNear } from '../../widgets/moves/DrawCount.svelte';
  import type { PlayController } from './play-controller.svelte.ts';
  import { stakeNote } from './stake.ts';

  let { play }: { play: PlayController } = $props();

  const left = $derived(play.result ? undefined : play.position.movesToDraw);

  $effect(() => {
    if (left && isDrawNear(left) && play.live) announce(t.play.drawUnless({ moves: left }));
  });
</script>

<div class="notes soft">
  {#if saving.problem}
    <p class="warning"><TriangleAlert size={13} aria-hidden="true" />{t.storage.notSaved}</p>
  {:else}
    <p>{stakeNote(play.game.record)}</p>
  {/if}
  {#if left !== undefined}<DrawCount {left} />{/if}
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
    line-height: 1.125rem;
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
