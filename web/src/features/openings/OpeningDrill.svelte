<!-- A main line from memory, in whichever mirror image comes up. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import type { Script } from '../../widgets/exercises/coaching.ts';
  import { Drill } from '../../widgets/exercises/drill.svelte.ts';
  import DrillHeading from '../../widgets/exercises/DrillHeading.svelte';
  import Exercise from '../../widgets/exercises/Exercise.svelte';
  import { challengeOfLine, type MainLine } from './guide.ts';
  import { nameLine } from './wording.ts';

  let { line, onfailure }: { line: MainLine; onfailure: (error: unknown) => void } = $props();

  let drill = $state.raw<Drill>();
  const begin = () =>
    challengeOfLine(line).then((challenge) => (drill = new Drill(line.id, challenge)), onfailure);
  untrack(begin);

  const script: Script = $derived({
    ...t.openings.drill,
    moral: drill?.unaided ? t.openings.drill.moral : t.exercises.aided,
    goOn: (made) => t.exercises.goOn({ moves: line.moves.length / 2 - made }),
    explain: () => t.openings.drill.slip,
  });
</script>

{#if drill}
  <Exercise attempt={drill.attempt} {script} next={t.openings.drill.next} onnext={begin}>
    {#snippet heading()}
      <DrillHeading
        back={{ href: href('openings', line.id), label: t.openings.drill.back }}
        title={t.app.screens.openings}
        note={nameLine(line)}
      />
    {/snippet}
  </Exercise>
{/if}
