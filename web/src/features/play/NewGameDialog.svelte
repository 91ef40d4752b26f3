<script lang="ts">
  import { currentGame, startGame } from '../../services/current-game/current-game.ts';
  import { colourOf, sideOptions } from '../../services/narration/sides.ts';
  import { settings } from '../../services/settings/settings.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { announce } from '../../shared/ui/announcer.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import GameOptionsFields from '../../widgets/new-game/GameOptionsFields.svelte';
  import UnfinishedGames from './UnfinishedGames.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let opponent = $state(currentGame().game.record.opponent);
  let side = $state(settings.side);

  const sides = $derived([...sideOptions(), { value: 'random', label: t.play.random } as const]);

  function start() {
    Object.assign(settings, { opponent, side });
    startGame({ opponent, side });
    announce(t.play.gameStarted({ opponent: t.game.opponents[opponent] }));
    onclose();
  }
</script>

<Dialog title={t.play.newGame} {onclose}>
  <GameOptionsFields
    bind:opponent
    bind:side
    {sides}
    sideLegend={t.play.yourSide({ colour: colourOf('white') })}
    ranked
  />
  {#if currentGame().underWay}<p class="soft">{t.play.keptNote}</p>{/if}
  <UnfinishedGames onresume={onclose} />
  {#snippet actions()}
    <Button variant="primary" onclick={start}>{t.play.start}</Button>
  {/snippet}
</Dialog>

<style>
  p {
    font-size: 0.8125rem;
  }
</style>
