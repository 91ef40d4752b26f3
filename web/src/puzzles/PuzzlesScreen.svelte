<!-- `#/puzzles` goes by the player's rating. After it may come a theme, `daily`, or a puzzle's id. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Problem from '../app/Problem.svelte';
  import { href, navigate, route } from '../app/router.svelte.ts';
  import { t as app } from '../messages/app.ts';
  import { t } from '../messages/puzzles.ts';
  import Button from '../ui/Button.svelte';
  import { dailyPuzzle, nextPuzzle } from './choosing.ts';
  import { PUZZLES, THEMES, type Puzzle } from './collection.ts';
  import PuzzlePlayer from './PuzzlePlayer.svelte';
  import { progress } from './training.svelte.ts';

  let seen = $state.raw<string[]>([]);

  const daily = $derived(route.rest === 'daily');
  const theme = $derived(THEMES.find((theme) => theme === route.rest));
  const endless = $derived(route.rest === '' || theme !== undefined);
  const puzzle = $derived.by(() => {
    if (daily) return dailyPuzzle(Date.now());
    if (!endless) return PUZZLES.find(({ id }) => id === route.rest);
    // The record changes while a puzzle is on the board, which must not bring another.
    const record = untrack(() => progress.value);
    return nextPuzzle(record, seen, theme);
  });

  function moveOn({ id }: Puzzle) {
    if (endless) seen = [...seen, id];
    else navigate('puzzles');
  }
</script>

{#if puzzle}
  <PuzzlePlayer {puzzle} {daily} {theme} onnext={() => moveOn(puzzle)} />
{:else}
  <Problem title={t.unknown} text={app.notFoundText}>
    <Button variant="primary" href={href('puzzles')}>{t.another}</Button>
  </Problem>
{/if}
