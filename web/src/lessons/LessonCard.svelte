<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { href } from '../app/router.svelte.ts';
  import Board from '../board/Board.svelte';
  import { menOf } from '../board/view.ts';
  import { t } from '../messages/lessons.ts';
  import { readPosition } from '../wasm/rules.ts';
  import { LESSONS, wordsOf, type Lesson } from './course.ts';
  import { isLessonDone, isStepDone } from './progress.ts';
  import StepMarks from './StepMarks.svelte';

  let { lesson, upNext }: { lesson: Lesson; upNext: boolean } = $props();

  const { steps } = $derived(lesson);
  const { title, summary } = $derived(wordsOf(lesson));
  const men = $derived(menOf(readPosition((steps.at(-1) ?? steps[0]).position)));
  const done = $derived(t.stepsDone(steps.filter(isStepDone).length, steps.length));
</script>

<a class={['card', { upNext }]} href={href('learn', lesson.id)}>
  <div class="picture" aria-hidden="true"><Board {men} coordinates={false} /></div>
  <div class="words">
    <h3>{LESSONS.indexOf(lesson) + 1}. {title}</h3>
    <p class="soft">{summary}</p>
  </div>
  {#if isLessonDone(lesson)}
    <CircleCheck size={24} color="var(--good)" role="img" aria-label={done} />
  {:else}
    <StepMarks {lesson} label={done} />
  {/if}
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 12px;
    height: 100%;
    padding: 8px 12px 8px 8px;
    color: inherit;
    text-decoration: none;
  }

  .upNext {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .picture {
    --radius: 8px;
    flex: none;
    width: 64px;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: 1rem;
  }

  p {
    margin-top: 2px;
    font-size: 0.8125rem;
    line-height: 1.3;
  }

  @media (hover: hover) {
    a:hover {
      background: var(--raised);
    }
  }
</style>
