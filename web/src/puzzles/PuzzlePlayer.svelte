<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Eye from '@lucide/svelte/icons/eye';
  import { navigate } from '../app/router.svelte.ts';
  import Exercise from '../exercises/Exercise.svelte';
  import { t as app } from '../messages/app.ts';
  import { t } from '../messages/puzzles.ts';
  import ToolButton from '../ui/ToolButton.svelte';
  import { dailyPuzzle } from './choosing.ts';
  import type { Puzzle, Theme } from './collection.ts';
  import MorePuzzles from './MorePuzzles.svelte';
  import { scriptOf } from './script.ts';
  import Standing from './Standing.svelte';
  import { progress, Training } from './training.svelte.ts';

  interface Props {
    puzzle: Puzzle;
    daily: boolean;
    /** The theme that is being practised. */
    theme: Theme | undefined;
    onnext: () => void;
  }

  let { puzzle, daily, theme, onnext }: Props = $props();

  const training = $derived(new Training(puzzle));
  const { attempt } = $derived(training);
  const dailyDone = $derived(progress.value.daily === dailyPuzzle(Date.now()).id);
</script>

<Exercise {attempt} script={scriptOf(training)} next={t.next} {onnext}>
  {#snippet head()}
    <div>
      <h1>{daily ? t.daily : theme ? t.themes[theme].name : app.screens.puzzles}</h1>
      <p class="soft">{t.difficulty(puzzle.rating)}</p>
    </div>
    <Standing change={training.scored?.change} />
  {/snippet}
  {#snippet tools()}
    {#if !attempt.finished}
      <ToolButton
        icon={Eye}
        disabled={attempt.stage === 'watching'}
        onclick={() => attempt.showSolution()}
      >
        {t.solution}
      </ToolButton>
    {/if}
    {#if !daily && attempt.stage !== 'missed'}
      <ToolButton
        icon={dailyDone ? CalendarCheck : CalendarDays}
        aria-label={dailyDone ? t.dailyDone : t.daily}
        onclick={() => navigate('puzzles', 'daily')}
      >
        {t.dailyShort}
      </ToolButton>
    {/if}
  {/snippet}
  <MorePuzzles {puzzle} {daily} {theme} />
</Exercise>

<style>
  div {
    flex: 1;
    min-width: 0;
    padding-left: 4px;
  }

  p {
    font-size: 0.72rem;
    line-height: 1.3;
  }
</style>
