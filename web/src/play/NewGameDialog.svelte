<script lang="ts">
  import Man from '../board/Man.svelte';
  import { sideName, t as words } from '../messages/game.ts';
  import { t } from '../messages/play.ts';
  import { settings } from '../settings/settings.svelte.ts';
  import { announce } from '../ui/announcer.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { newGame } from './game.ts';
  import { session } from './open-session.ts';
  import OpponentChoice from './OpponentChoice.svelte';
  import UnfinishedGames from './UnfinishedGames.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let opponent = $state(session.game.record.opponent);
  let side = $state(settings.side);

  const sides = $derived([
    { value: 'white', label: sideName('white') },
    { value: 'black', label: sideName('black') },
    { value: 'random', label: t.random },
  ] as const);

  function start() {
    Object.assign(settings, { opponent, side });
    session.open(newGame({ opponent, side }));
    announce(t.gameStarted(words.opponents[opponent]));
    onclose();
  }
</script>

<Dialog title={t.newGame} {onclose}>
  <OpponentChoice bind:value={opponent} />
  <!-- Kept in place, so that the choices above do not move under the finger. -->
  <div inert={opponent === 'friend'}>
    <Segmented legend={t.yourSide(sideName('white'))} options={sides} bind:value={side}>
      {#snippet picture(value)}
        {#if value !== 'random'}<Man side={value} size="18px" />{/if}
      {/snippet}
    </Segmented>
  </div>
  {#if session.underWay}<p class="soft">{t.keptNote}</p>{/if}
  <UnfinishedGames onresume={onclose} />
  {#snippet actions()}
    <Button variant="primary" onclick={start}>{t.start}</Button>
  {/snippet}
</Dialog>

<style>
  [inert] {
    opacity: 0.3;
  }

  p {
    font-size: 0.8125rem;
  }
</style>
