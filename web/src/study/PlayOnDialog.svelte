<!-- Starts an unranked game from a position. -->
<script lang="ts" module>
  import type { Opponent } from '../storage/game-record.ts';
  import type { Position, Side } from '../wasm/rules.ts';

  export interface Challenge {
    position: Position;
    side: Side;
    opponent?: Opponent;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { navigate } from '../app/router.svelte.ts';
  import Man from '../board/Man.svelte';
  import { sideName, t as words } from '../messages/game.ts';
  import { t as playText } from '../messages/play.ts';
  import { t } from '../messages/study.ts';
  import { newGame } from '../play/game.ts';
  import { session } from '../play/open-session.ts';
  import OpponentChoice from '../play/OpponentChoice.svelte';
  import { settings } from '../settings/settings.svelte.ts';
  import { SIDES } from '../storage/game-record.ts';
  import { announce } from '../ui/announcer.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';

  let { challenge, onclose }: { challenge: Challenge; onclose: () => void } = $props();

  let opponent = $state(untrack(() => challenge.opponent ?? settings.opponent));
  let side = $state(untrack(() => challenge.side));

  const sides = $derived(SIDES.map((value) => ({ value, label: sideName(value) })));

  function start() {
    session.open(newGame({ opponent, side, start: challenge.position.text }));
    announce(playText.gameStarted(words.opponents[opponent]));
    navigate('play');
  }
</script>

<Dialog title={t.playOnTitle} {onclose}>
  <OpponentChoice bind:value={opponent} ranked={false} />
  <div inert={opponent === 'friend'}>
    <Segmented
      legend={t.yourSide(sideName(challenge.position.turn))}
      options={sides}
      bind:value={side}
    >
      {#snippet picture(value)}<Man side={value} size="18px" />{/snippet}
    </Segmented>
  </div>
  <p class="soft">{t.playOnUnranked} {session.underWay ? t.gameKept : ''}</p>
  {#snippet actions()}
    <Button variant="primary" onclick={start}>{playText.start}</Button>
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
