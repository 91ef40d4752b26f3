<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import { href, navigate } from '../app/router.svelte.ts';
  import { Attempt } from '../exercises/attempt.svelte.ts';
  import Exercise from '../exercises/Exercise.svelte';
  import { moveOf, type Task } from '../exercises/task.ts';
  import { t as app } from '../messages/app.ts';
  import { t } from '../messages/lessons.ts';
  import Button from '../ui/Button.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import { ideaBehind } from '../wasm/rules.ts';
  import { lessonAfter, PARTS, wordsOf, type Lesson } from './course.ts';
  import { finishStep, isStepDone } from './progress.ts';
  import StepList from './StepList.svelte';
  import StepMarks from './StepMarks.svelte';

  let { lesson }: { lesson: Lesson } = $props();

  const resume = ({ steps }: Lesson) =>
    untrack(() => steps.find((step) => !isStepDone(step))) ?? steps[0];
  const begin = (task: Task) =>
    new Attempt(task, (event) => event === 'solved' && finishStep(task));

  let step = $derived(resume(lesson));
  const attempt = $derived(begin(step));
  const index = $derived(lesson.steps.indexOf(step));
  const following = $derived(lesson.steps[index + 1]);
  const words = $derived(wordsOf(lesson));
  const [task, intro, moral] = $derived(words.steps[step.id] ?? ['', '', '']);
  const knowsRules = $derived(!following && lesson === PARTS.rules.at(-1));

  /** A lesson's first step shows where to look, unless any move will do. */
  const focus = $derived.by(() => {
    const [answer] = step.answers;
    if (index > 0 || step.goal === 'move' || !answer) return undefined;
    return ideaBehind(step.position, moveOf(answer)).points;
  });

  function onnext() {
    if (following) step = following;
    else navigate('learn', lessonAfter(lesson)?.id);
  }
</script>

<Exercise
  {attempt}
  {focus}
  {onnext}
  script={{ task, intro, moral, praise: following ? t.stepDone : t.lessonDone }}
  next={following ? t.next : lessonAfter(lesson) ? t.nextLesson : t.all}
>
  {#snippet head()}
    <Button variant="quiet" icon={ChevronLeft} label={t.all} href={href('learn')} />
    <h1>{words.title}</h1>
    <StepMarks {lesson} current={step} label={t.stepOf(index + 1, lesson.steps.length)} />
  {/snippet}
  {#snippet tools()}
    {#if knowsRules && attempt.finished}
      <ToolButton icon={Play} onclick={() => navigate('play')}>{app.screens.play}</ToolButton>
    {/if}
  {/snippet}
  <StepList {lesson} current={step} onchoose={(chosen) => (step = chosen)} />
</Exercise>
