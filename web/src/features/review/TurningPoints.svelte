<!-- The moves that decided the game, each with the better move and where that would have led. -->
<script lang="ts">
  import Man from '../../board/Man.svelte';
  import { sideName } from '../../services/narration/sides.ts';
  import { printMove } from '../../services/narration/wording.ts';
  import { labels } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Certainty from '../../widgets/study/Certainty.svelte';
  import { describeOutlook } from '../../widgets/study/outlook.ts';
  import Section from '../../widgets/study/Section.svelte';
  import { describeCause } from '../../widgets/study/verdicts.ts';
  import { turningPoints } from './findings.ts';
  import { nameTurn } from './remarks.ts';
  import type { ReviewController } from './review-controller.svelte.ts';
  import VerdictMark from '../../widgets/study/VerdictMark.svelte';

  let { review, onshow }: { review: ReviewController; onshow: (moves: number) => void } = $props();

  const points = $derived(
    [...new Set([...turningPoints(review.judged), ...review.stops])].sort(
      (a, b) => a.index - b.index,
    ),
  );
</script>

{#if points.length > 0}
  <Section title={t.review.turningPoints}>
    <ul>
      {#each points as turn (turn.index)}
        {const { verdict, proven, best, played, why } = $derived(turn.judgement)}
        {const { side } = $derived(turn.ply)}
        <li>
          <button
            type="button"
            aria-current={turn.index === review.turn?.index ? 'step' : undefined}
            onclick={() => onshow(turn.index + 1)}
          >
            <Man {side} size="20px" />
            <span class="words">
              <span class="head">
                <span class="visually-hidden">{sideName(side)}, {t.review.verdicts[verdict]}:</span>
                <b>{nameTurn(turn)}</b>
                <VerdictMark {verdict} size="16px" />
                <small>{describeOutlook(played.outlook, side)}</small>
              </span>
              {#if why}<small>{describeCause(why, side)}</small>{/if}
              <small class="soft">
                {labels(
                  t.review.better({ move: printMove(best.moves[0]) }),
                  describeOutlook(best.outlook, side),
                )}
              </small>
            </span>
            <Certainty {proven} />
          </button>
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  ul {
    padding: 0;
    list-style: none;
  }

  button {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    width: 100%;
    padding: 6px 8px;
    border-radius: var(--radius-small);
    outline-offset: -3px;
    text-align: start;
  }

  .words {
    display: grid;
    flex: 1 1 8rem;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }

  small {
    font-size: 0.8125rem;
  }

  [aria-current] {
    background: var(--accent-wash);
  }

  @media (hover: hover) {
    button:hover:not([aria-current]) {
      background: var(--raised);
    }
  }
</style>
