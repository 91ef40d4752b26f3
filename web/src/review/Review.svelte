<script lang="ts">
  import Microscope from '@lucide/svelte/icons/microscope';
  import Zap from '@lucide/svelte/icons/zap';
  import { onMount, tick, untrack } from 'svelte';
  import { navigate } from '../app/router.svelte.ts';
  import Board from '../board/Board.svelte';
  import { SIZE, spotOf } from '../board/geometry.ts';
  import { t as appText } from '../messages/app.ts';
  import { t as playText } from '../messages/play.ts';
  import { t } from '../messages/review.ts';
  import { t as studyText } from '../messages/study.ts';
  import { writeLink } from '../study/link.ts';
  import MoveFlow from '../study/MoveFlow.svelte';
  import Players from '../study/Players.svelte';
  import Section from '../study/Section.svelte';
  import Stepper from '../study/Stepper.svelte';
  import StudyLayout from '../study/StudyLayout.svelte';
  import { playerName, type Subject } from '../study/subject.ts';
  import Tools from '../study/Tools.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import Coach from './Coach.svelte';
  import { isPoor } from './findings.ts';
  import Graph from './Graph.svelte';
  import Tally from './Tally.svelte';
  import { Tour } from './tour.svelte.ts';
  import TurningPoints from './TurningPoints.svelte';
  import VerdictMark from './VerdictMark.svelte';

  let { subject }: { subject: Subject } = $props();

  const tour = new Tour(untrack(() => subject));
  const { position, last, retry } = $derived(tour);
  let boardBox = $state<HTMLElement>();

  onMount(() => {
    void tour.judging.start();
    return () => tour.judging.stop();
  });

  // A retry is played on the board, so that is where the keyboard goes.
  $effect(() => {
    if (!retry) return;
    void tick().then(() => boardBox?.querySelector<HTMLElement>('[tabindex="0"]')?.focus());
  });

  /** For the lists, which on a phone are too far down to be seen with the board. */
  function show(moves: number) {
    tour.show(moves);
    boardBox?.closest('main')?.scrollTo({ top: 0 });
  }

  function analyse() {
    const aside = tour.line?.turns.slice(0, tour.line.shown).map(({ ply }) => ply);
    const plies = [...subject.plies.slice(0, tour.shown - (aside ? 1 : 0)), ...(aside ?? [])];
    const moves = plies.map(({ text }) => text);
    navigate('analysis', writeLink({ start: subject.start.text, moves, result: undefined }));
  }
</script>

<StudyLayout title={appText.screens.review}>
  {#snippet players()}
    <Players
      sides={position}
      turn={position.outcome ? undefined : position.turn}
      name={(side) => playerName(subject, side)}
    />
  {/snippet}

  {#snippet board()}
    <div bind:this={boardBox}>
      <Board
        main
        men={tour.men}
        marks={tour.marks}
        onintent={retry && ((intent) => tour.input?.handle(intent))}
      />
    </div>
    {#if last.ply && last.judgement}
      {const { x, y } = $derived(spotOf(last.ply.step.to))}
      {#key last.ply}
        <span
          class="badge"
          style:left="{((x + 30) / SIZE) * 100}%"
          style:top="{((y - 30) / SIZE) * 100}%"
        >
          <VerdictMark verdict={last.judgement.verdict} size="calc(var(--board) / 16)" />
        </span>
      {/key}
    {/if}
  {/snippet}

  {#snippet lead()}
    {#if subject.plies.length > 0}<Graph {tour} />{/if}
    <Coach {tour} />
  {/snippet}

  {#if !retry}
    <Tools {subject} {position}>
      <ToolButton icon={Microscope} onclick={analyse}>{studyText.analyse}</ToolButton>
    </Tools>
  {/if}
  {#if !retry && subject.plies.length > 0}
    <TurningPoints {tour} onshow={show} />
    <Tally turns={tour.judged} />
    <Section title={playText.moves}>
      <MoveFlow entries={tour.turns} current={tour.turn} onshow={({ index }) => show(index + 1)}>
        {#snippet mark({ index })}
          {const judgement = $derived(tour.judging.judgements[index])}
          {#if judgement && isPoor(judgement)}<VerdictMark
              verdict={judgement.verdict}
              size="17px"
            />{/if}
          {#if judgement}<span class="visually-hidden">{t.verdicts[judgement.verdict]}</span>{/if}
        {/snippet}
      </MoveFlow>
    </Section>
  {/if}

  {#snippet controls()}
    <Stepper onstep={(stride) => tour.step(stride)}>
      <ToolButton icon={Zap} disabled={tour.stops.length === 0} onclick={() => tour.nextStop()}>
        {t.nextStop}
      </ToolButton>
    </Stepper>
  {/snippet}
</StudyLayout>

<style>
  .badge {
    position: absolute;
    display: flex;
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px #fff,
      0 2px 5px #0008;
    translate: -50% -50%;
    pointer-events: none;
    animation: pop 200ms 160ms var(--ease) backwards;
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>
