<!-- What there is to know about this puzzle and the player, and the themes to practise. -->
<script lang="ts">
  import { href } from '../app/router.svelte.ts';
  import { t } from '../messages/puzzles.ts';
  import Button from '../ui/Button.svelte';
  import Folding from '../ui/Folding.svelte';
  import { THEMES, type Puzzle, type Theme } from './collection.ts';
  import { daysInARow } from './progress-record.ts';
  import { progress } from './training.svelte.ts';

  let { puzzle, daily, theme }: { puzzle: Puzzle; daily: boolean; theme?: Theme } = $props();

  const record = $derived(progress.value);
  const solved = $derived(Object.values(record.results).filter((it) => it === 'solved').length);
  const figures = $derived([
    [t.solvedCount, solved],
    [t.bestRun, record.bestRun],
    [t.days, daysInARow(record, Date.now())],
  ]);
</script>

<p class="about soft">
  <span>{t.theme}: <b>{t.themes[puzzle.theme].name}</b></span>
  <a href={href('puzzles', puzzle.id)}>{t.link(puzzle.id)}</a>
</p>
<dl class="card">
  {#each figures as [name, figure], index (index)}
    <div>
      <dt class="soft">{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>
<Folding title={t.practise}>
  <nav aria-label={t.practise}>
    {#each [undefined, ...THEMES] as choice (choice)}
      {const chosen = $derived(!daily && choice === theme)}
      <Button
        variant={chosen ? 'primary' : 'plain'}
        aria-current={chosen}
        href={href('puzzles', choice)}
      >
        {choice ? t.themes[choice].name : t.mixed}
      </Button>
    {/each}
  </nav>
</Folding>

<style>
  .about {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: -6px 0 -10px;
    padding: 0 4px;
    font-size: 0.8125rem;
  }

  b {
    color: var(--ink);
  }

  a {
    line-height: var(--touch);
  }

  dl {
    display: flex;
    padding: 10px 4px;
    text-align: center;
  }

  div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
  }

  dt {
    font-size: 0.75rem;
  }

  dd {
    font-size: 1.25rem;
    font-weight: 680;
    line-height: 1.2;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: 0.875rem;
  }
</style>
