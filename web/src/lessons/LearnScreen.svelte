<script lang="ts">
  import Problem from '../app/Problem.svelte';
  import { href, route } from '../app/router.svelte.ts';
  import { t as app } from '../messages/app.ts';
  import { t } from '../messages/lessons.ts';
  import Button from '../ui/Button.svelte';
  import { LESSONS } from './course.ts';
  import LessonList from './LessonList.svelte';
  import LessonPlayer from './LessonPlayer.svelte';

  const lesson = $derived(LESSONS.find(({ id }) => id === route.rest));
</script>

{#if lesson}
  <LessonPlayer {lesson} />
{:else if route.rest}
  <Problem title={t.unknown} text={app.notFoundText}>
    <Button variant="primary" href={href('learn')}>{t.all}</Button>
  </Problem>
{:else}
  <LessonList />
{/if}
