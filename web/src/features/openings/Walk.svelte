<!-- A main line move by move, with what else could be played. -->
<script lang="ts">
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import { untrack } from 'svelte';
  import { marksAfter, moveMark } from '../../board/view.ts';
  import { writeLink } from '../../game/link.ts';
  import { colourOf } from '../../services/narration/sides.ts';
  import { describePly, printMove } from '../../services/narration/wording.ts';
  import { formatList, sentences } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href, navigate } from '../../shared/router/router.svelte.ts';
  import RowLink from '../../shared/ui/RowLink.svelte';
  import ToolButton from '../../shared/ui/ToolButton.svelte';
  import type { OpeningMove } from '../../shared/wasm/engine.ts';
  import { otherSide, playMove, STANDARD, type Side } from '../../shared/wasm/rules.ts';
  import BoardLayout from '../../widgets/board/BoardLayout.svelte';
  import GameBoard from '../../widgets/board/GameBoard.svelte';
  import DrillHeading from '../../widgets/exercises/DrillHeading.svelte';
  import Prompt from '../../widgets/exercises/Prompt.svelte';
  import Stepper from '../../widgets/moves/Stepper.svelte';
  import Section from '../../widgets/study/Section.svelte';
  import { start, type MainLine } from './guide.ts';
  import { OpeningWalk } from './walk.svelte.ts';
  import { nameLine } from './wording.ts';

  let { line, lines }: { line: MainLine; lines: MainLine[] } = $props();

  const walk = untrack(() => new OpeningWalk(line, lines));
  const { here, position, choices, input } = $derived(walk);
  const next = $derived(choices[0] && playMove(position.text, choices[0].moves[0]));
  const game = $derived({
    rules: STANDARD,
    start: start().fen,
    moves: walk.moves,
    result: undefined,
  });
  let layout: BoardLayout;

  function describe({ value, replies, forcing }: OpeningMove, side: Side): string {
    if (value !== 'draw')
      return t.study.provenWin({ colour: colourOf(value === 'win' ? side : otherSide(side)) });
    if (!replies) return t.study.provenDraw;
    const counts = { holding: replies.holding, replies: replies.all };
    return forcing ? t.openings.forcing(counts) : t.analysis.holding.proven(counts);
  }

  const words = $derived.by(() => {
    if (!here?.ply) return { headline: t.openings.begin, line: t.openings.howTo };
    const place = !walk.line ? t.openings.offLine : walk.isMirrored && t.openings.mirrored;
    return {
      headline: here.entry ? describe(here.entry, here.ply.side) : t.openings.beyond,
      line: sentences(describePly(here.ply), choices.length > 0 ? place : t.openings.end),
    };
  });
</script>

<BoardLayout reserve={15.5} pinned bind:this={layout}>
  {#snippet head()}
    <DrillHeading
      back={{ href: href('openings'), label: t.openings.all }}
      title={t.app.screens.openings}
      note={nameLine(walk.line ?? line)}
    />
  {/snippet}
  {#snippet board()}
    <GameBoard
      main
      men={input.men}
      marks={{ ...marksAfter(here?.ply), hint: next && moveMark(next), ...input.marks }}
      onintent={input.handle}
    />
  {/snippet}
  {#snippet lead()}<Prompt {...words} />{/snippet}

  {#if choices.length > 0}
    <Section title={t.openings.choices}>
      {#each choices as choice, rank (rank)}
        {const [move, ...mirrors] = $derived(choice.moves.map(printMove))}
        <button type="button" onclick={() => (walk.play(choice.moves[0]), layout.revealBoard())}>
          <b>{move}</b>
          <span class={choice.value}>
            {describe(choice, position.turn)}
            {#if mirrors.length > 0}
              <small class="soft">{t.openings.mirrors({ moves: formatList(mirrors) })}</small>
            {/if}
          </span>
        </button>
      {/each}
    </Section>
  {/if}
  <RowLink href={href('analysis', writeLink(game))}>{t.study.analyse}</RowLink>
  <p class="soft">{sentences(t.analysis.holdingLegend, t.openings.forcingLegend)}</p>

  {#snippet controls()}
    <Stepper onstep={(direction) => walk.step(direction)}>
      <ToolButton
        icon={Dumbbell}
        onclick={() => navigate('openings', `${(walk.line ?? line).id}/drill`)}
      >
        {t.openings.practise}
      </ToolButton>
    </Stepper>
  {/snippet}
</BoardLayout>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    min-height: var(--touch);
    padding: 2px 8px;
    border-radius: var(--radius-small);
    outline-offset: -3px;
    text-align: start;
  }

  span {
    display: grid;
    font-size: 0.875rem;
  }

  .loss {
    color: var(--bad);
  }

  p {
    padding: 0 4px;
    font-size: 0.8125rem;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--raised);
    }
  }
</style>
