<!-- The terms, the score of the series, and how long a move may still take before the game lapses. -->
<script lang="ts">
  import { DAY_MS, timeLeft } from '../../../game/clock.ts';
  import { describeTimeLeft } from '../../../services/narration/time-control.ts';
  import { timeControlOf } from '../../../services/online/facts.ts';
  import { describeChoice } from '../../../services/online/wording.ts';
  import { labels } from '../../../shared/i18n/format.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { now } from '../../../shared/ui/now.ts';
  import { otherSide } from '../../../shared/wasm/rules.ts';
  import NotesLine from '../../../widgets/playing/NotesLine.svelte';
  import type { OnlineController } from './online-controller.svelte.ts';

  let { online, stalled }: { online: OnlineController; stalled: boolean } = $props();

  /** A limit that is further off would only worry a beginner. */
  const SHOWN_WITHIN_MS = 3 * DAY_MS;

  const { game, side, snapshot, view } = $derived(online);
  const words = $derived(t.online.game);
  const left = $derived.by(() => {
    const ms = game.expires_in_ms;
    if (ms === null || ms > SHOWN_WITHIN_MS || online.over) return undefined;
    return describeTimeLeft(timeLeft({ ms, since: snapshot.at }, now()));
  });

  const note = $derived.by(() => {
    const { rematch } = game.offers;
    if (side && rematch && !game.rematch)
      return t.online.offers[rematch === side ? 'own' : 'theirs'].rematch;
    const near = side ?? 'white';
    const [own, other] = [game.score[near], game.score[otherSide(near)]];
    const inSeries = own + other > (view.result ? 1 : 0);
    const score =
      inSeries && left === undefined && (side ? words.ownScore : words.score)({ own, other });
    // One line has room for only so much.
    const crowded = left !== undefined || (!online.over && view.position.movesToDraw !== undefined);
    const terms = !crowded && !inSeries && describeChoice(timeControlOf(game), game.rated);
    return labels(!side && words.watching, terms, score);
  });
</script>

<NotesLine {view} {note} warning={stalled ? words.offline : undefined}>
  {#if left !== undefined}
    <p role="timer">
      {(online.bothMoved ? words.moveWithin : words.firstMoveWithin)({ time: left })}
    </p>
  {/if}
</NotesLine>

<style>
  p {
    color: var(--warn);
    font-weight: 650;
  }
</style>
