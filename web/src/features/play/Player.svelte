<!-- A side of the game on this device: the person, the computer, or one of two players. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { playsHere } from '../../game/game.ts';
  import { sideName } from '../../services/narration/sides.ts';
  import { t, withAllMessages } from '../../shared/i18n/messages.svelte.ts';
  import type { Side } from '../../shared/wasm/rules.ts';
  import PlayerCard from '../../widgets/playing/PlayerCard.svelte';
  import type { PlayController } from './play-controller.svelte.ts';

  interface Props {
    play: PlayController;
    side: Side;
    /** Makes the card a way to choose another opponent. */
    onchange?: () => void;
  }

  let { play, side, onchange }: Props = $props();

  const { opponent, sameScreen } = $derived(play.game.record);
  const name = $derived(sameScreen?.names[side]);
  const computer = $derived(!playsHere(play.game, side));
  const active = $derived(!play.result && play.position.turn === side);
</script>

{#snippet clock()}
  {#await withAllMessages(import('./SameScreenClock.svelte')) then { default: Clock }}
    <Clock controller={play.controller} {side} />
  {:catch}
    <span title={t.app.screenFailedText}>–:––</span>
  {/await}
{/snippet}

<PlayerCard view={play} {side} clock={sameScreen?.clock ? clock : undefined} {onchange}>
  {#if name}<b translate="no" title={name}><bdi>{name}</bdi></b>{:else}<b>{sideName(side)}</b>{/if}
  {#if opponent !== 'friend'}· {computer ? t.game.opponents[opponent] : t.play.you}{/if}
  {#if computer && active && play.live && !play.controller.failure}
    <span class="thinking"><i></i><i></i><i></i></span>
  {:else if onchange && !sameScreen}
    <ChevronDown size={15} aria-hidden="true" />
  {/if}
</PlayerCard>

<style>
  .thinking {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    width: 15px;
  }

  i {
    width: 3.5px;
    height: 3.5px;
    border-radius: 50%;
    background: var(--accent);
    animation: think 900ms infinite;
  }

  i:nth-child(2) {
    animation-delay: 150ms;
  }

  i:nth-child(3) {
    animation-delay: 300ms;
  }

  @keyframes think {
    30% {
      translate: 0 -3px;
    }

    60% {
      translate: 0;
    }
  }
</style>
