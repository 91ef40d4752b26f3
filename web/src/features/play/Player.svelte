<!-- A side of the game on this device: the person, the computer, or one of two players. -->
<script lang="ts">
  import Man from '../../board/Man.svelte';
  import { playsHere } from '../../game/game.ts';
  import { nameComputer } from '../../services/narration/opponents.ts';
  import { sideName } from '../../services/narration/sides.ts';
  import { t, withAllMessages } from '../../shared/i18n/messages.svelte.ts';
  import type { Side } from '../../shared/wasm/rules.ts';
  import Face from '../../widgets/ladder/Face.svelte';
  import PlayerCard from '../../widgets/playing/PlayerCard.svelte';
  import type { PlayController } from './play-controller.svelte.ts';

  let { play, side }: { play: PlayController; side: Side } = $props();

  const { opponent, sameScreen } = $derived(play.game.record);
  const name = $derived(sameScreen?.names[side]);
  const computer = $derived(
    opponent === 'friend' || playsHere(play.game, side) ? undefined : opponent,
  );
  const active = $derived(!play.result && play.position.turn === side);
</script>

{#snippet clock()}
  {#await withAllMessages(import('./SameScreenClock.svelte')) then { default: Clock }}
    <Clock controller={play.controller} {side} />
  {:catch}
    <span title={t.app.screenFailedText}>–:––</span>
  {/await}
{/snippet}

{#snippet face()}
  {#if computer}<span class="face">
      <Face opponent={computer} /><span><Man {side} /></span>
    </span>{/if}
{/snippet}

<PlayerCard
  view={play}
  {side}
  face={computer && face}
  clock={sameScreen?.clock ? clock : undefined}
>
  {#if opponent !== 'friend'}<b>
      {computer ? nameComputer(computer) : t.play.you}
    </b>{:else if name}<b translate="no" dir="auto" title={name}>{name}</b>{:else}<b>
      {sideName(side)}
    </b>{/if}
  {#if computer && active && play.live && !play.controller.failure}
    <span class="thinking"><i></i><i></i><i></i></span>
  {/if}
</PlayerCard>

<style>
  .face {
    position: relative;
    display: block;
  }

  .face span {
    position: absolute;
    inset-inline-end: -12%;
    bottom: -8%;
    width: 46%;
  }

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
