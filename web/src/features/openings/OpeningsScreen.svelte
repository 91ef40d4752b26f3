<!-- `#/openings` lists the main lines, `#/openings/LINE` walks through one, and `…/drill` drills it. -->
<script lang="ts">
  import { colourOf } from '../../services/narration/sides.ts';
  import { isDrillDone } from '../../services/progress/drills.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href, type ScreenProps } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import { playMove, SIDES } from '../../shared/wasm/rules.ts';
  import DrillCard from '../../widgets/exercises/DrillCard.svelte';
  import { mainLines, start, type MainLine } from './guide.ts';
  import OpeningDrill from './OpeningDrill.svelte';
  import Walk from './Walk.svelte';
  import { nameLine } from './wording.ts';

  let { path }: ScreenProps = $props();

  let coming = $state.raw(mainLines());
  const [id, mode] = $derived(path.split('/'));
  const endOf = ({ moves }: MainLine) =>
    moves.reduce((at, move) => playMove(at.text, move).after, start());
</script>

{#await coming}
  <Page title={t.app.screens.openings}><p role="status">{t.play.thinking}</p></Page>
{:then lines}
  {const line = $derived(lines.find((line) => line.id === id))}
  {#if line}
    {#key line}
      {#if mode === 'drill'}<OpeningDrill
          {line}
          onfailure={(error) => (coming = Promise.reject(error))}
        />{:else}<Walk {line} {lines} />{/if}
    {/key}
  {:else}
    <Page title={t.app.screens.openings} lead={t.openings.lead}>
      {#each SIDES as side (side)}
        <h2>{t.openings.forSide[side]({ colour: colourOf(side) })}</h2>
        {#each lines.filter((line) => line.side === side) as line (line.id)}
          <DrillCard
            href={href('openings', line.id)}
            position={endOf(line)}
            title={nameLine(line)}
            note={line.moves.join(' ')}
            done={isDrillDone(line.id)}
          />
        {/each}
      {/each}
    </Page>
  {/if}
{:catch error}
  <Page title={t.app.screens.openings}>
    <p role="alert">{t.study.engineFailed({ cause: error.message })}</p>
    <Button variant="primary" onclick={() => (coming = mainLines())}>{t.play.tryAgain}</Button>
  </Page>
{/await}
