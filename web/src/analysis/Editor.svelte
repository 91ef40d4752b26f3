<!-- Sets up a position. The rules check it at each change, and say what is still wrong with it. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import Board from '../board/Board.svelte';
  import Man from '../board/Man.svelte';
  import type { Intent, Men } from '../board/types.ts';
  import { t } from '../messages/analysis.ts';
  import { t as appText } from '../messages/app.ts';
  import { describeSetupFault } from '../messages/faults.ts';
  import { sideName } from '../messages/game.ts';
  import { t as studyText } from '../messages/study.ts';
  import { SIDES } from '../storage/game-record.ts';
  import Players from '../study/Players.svelte';
  import StudyLayout from '../study/StudyLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { readPosition, startPosition, type Position, type Side } from '../wasm/rules.ts';
  import { checkSetup, readSetup } from '../wasm/study.ts';
  import SetupFields from './SetupFields.svelte';

  let { position, onfinish }: { position: Position; onfinish: (result?: Position) => void } =
    $props();

  let setup = $state(readSetup(untrack(() => position.text)));
  let brush = $state<Side>('white');
  let unreadable = $state(false);

  const { text, fault } = $derived(checkSetup($state.snapshot(setup)));
  const problem = $derived(unreadable ? t.notAPosition : fault && describeSetupFault(fault));
  const men: Men = $derived(
    Object.fromEntries(SIDES.flatMap((side) => setup[side].men.map((point) => [point, side]))),
  );
  const sides = $derived(SIDES.map((value) => ({ value, label: sideName(value) })));

  function paint(intent: Intent) {
    if (intent.kind !== 'pick') return;
    const owner = men[intent.point];
    if (owner) setup[owner].men = setup[owner].men.filter((point) => point !== intent.point);
    if (owner !== brush) setup[brush].men.push(intent.point);
  }

  function clear() {
    setup = { white: { men: [], hand: 0 }, black: { men: [], hand: 0 }, turn: 'white', quiet: 0 };
  }
</script>

<StudyLayout title={t.setUpTitle}>
  {#snippet players()}<Players sides={setup} turn={setup.turn} />{/snippet}
  {#snippet board()}<Board main {men} onintent={paint} />{/snippet}

  {#snippet lead()}
    <div class="card">
      <Segmented legend={t.brush} options={sides} bind:value={brush}>
        {#snippet picture(value)}<Man side={value} size="20px" />{/snippet}
      </Segmented>
      <div class="pair">
        <Button onclick={clear}>{t.clear}</Button>
        <Button onclick={() => (setup = readSetup(startPosition().text))}>{t.startPosition}</Button>
      </div>
    </div>
  {/snippet}

  <div class="card"><SetupFields bind:setup bind:unreadable {text} /></div>

  {#snippet controls()}
    <p class={{ problem }} role="status">
      {#if problem}<TriangleAlert size={16} aria-hidden="true" />{:else}<CircleCheck
          size={16}
          aria-hidden="true"
        />{/if}
      {problem ?? t.valid}
    </p>
    <div class="pair">
      <Button onclick={() => onfinish()}>{appText.cancel}</Button>
      <Button variant="primary" disabled={!!problem} onclick={() => onfinish(readPosition(text))}>
        {studyText.analyse}
      </Button>
    </div>
  {/snippet}
</StudyLayout>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 6px 10px 10px;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  .pair > :global(.button) {
    padding: 0 6px;
  }

  p {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 36px;
    padding: 0 6px 2px;
    color: var(--good);
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.2;
  }

  .problem {
    color: var(--bad);
  }
</style>
