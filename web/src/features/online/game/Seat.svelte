<!-- One player: their name and rating, whether they are there, and their clock. -->
<script lang="ts">
  import { timeOf } from '../../../services/online/facts.ts';
  import { describeStanding, nameOf } from '../../../services/online/wording.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import type { Side } from '../../../shared/wasm/rules.ts';
  import ClockFace from '../../../widgets/clock/ClockFace.svelte';
  import PlayerCard from '../../../widgets/playing/PlayerCard.svelte';
  import type { OnlineController } from './online-controller.svelte.ts';

  let { online, side, says }: { online: OnlineController; side: Side; says?: string } = $props();

  const seat = $derived(online.game[side]);
  const own = $derived(side === online.side);
  const standing = $derived(
    (own && seat?.guest) || online.game.tournament ? undefined : describeStanding(seat),
  );
  const time = $derived(timeOf(online.snapshot, side));
  const presence = $derived(seat?.present ? t.online.game.present : t.online.game.away);
  const asksRematch = $derived(!own && online.game.offers.rematch === side && !online.game.rematch);
</script>

{#snippet clock()}{#if time}<ClockFace {time} {own} />{/if}{/snippet}

<PlayerCard
  view={online.view}
  {side}
  clock={time && clock}
  says={says ?? (asksRematch ? t.online.offers.rematchAsked : undefined)}
>
  <span class="who">
    {#if !own && !online.over && online.followed.connected}
      <i class={{ present: seat?.present }} role="img" aria-label={presence} title={presence}></i>
    {/if}
    <b translate="no" dir="auto" title={nameOf(seat)}>{own ? t.play.you : nameOf(seat)}</b>
    {#if standing}<small class="soft">{standing}</small>{/if}
  </span>
</PlayerCard>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 5px;
    min-width: 0;
  }

  /* A ring when away, so that colour is not the only sign. */
  i {
    flex: none;
    width: 8px;
    height: 8px;
    border: 1.5px solid var(--soft);
    border-radius: 50%;
  }

  .present {
    border-color: var(--good);
    background: var(--good);
  }

  small {
    flex: none;
  }

  @container player (max-width: 14rem) {
    small {
      display: none;
    }
  }
</style>
