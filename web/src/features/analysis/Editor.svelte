<!-- Sets up a position. The rules check it at each change, and say what is still wrong with it. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onMount, untrack } from 'svelte';
  import { GEOMETRIES } from '../../board/geometry.ts';
  import Man from '../../board/Man.svelte';
  import type { Intent, Men } from '../../board/types.ts';
  import { sideOptions } from '../../services/narration/sides.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Segmented from '../../shared/ui/Segmented.svelte';
  import { checkSetup, readSetup } from '../../shared/wasm/records.ts';
  import {
    readPosition,
    readRules,
    SIDES,
    startPosition,
    type Position,
    type Side,
  } from '../../shared/wasm/rules.ts';
  import BoardLayout from '../../widgets/board/BoardLayout.svelte';
  import GameBoard from '../../widgets/board/GameBoard.svelte';
  import RulesRow from '../../widgets/new-game/RulesRow.svelte';
  import { describeSetupFault } from '../../widgets/study/faults.ts';
  import Players from '../../widgets/study/Players.svelte';
  import { dropDraft, keepDraft, openDraft } from './setup-draft.ts';
  import SetupFields from './SetupFields.svelte';

  let { position, onfinish }: { position: Position; onfinish: (result?: Position) => void } =
    $props();

  const from = untrack(() => position);
  let layout: BoardLayout;
  const draft = openDraft(from);
  let setup = $state(draft.setup);
  let rules = $state(draft.rules);
  let brush = $state<Side>('white');
  let unreadable = $state(false);

  const { board: boardName } = $derived(readRules(rules));
  const { text, fault } = $derived(checkSetup($state.snapshot(setup), rules));
  const problem = $derived(
    unreadable ? t.analysis.notAPosition : fault && describeSetupFault(fault),
  );
  const men: Men = $derived(
    Object.fromEntries(SIDES.flatMap((side) => setup[side].men.map((point) => [point, side]))),
  );

  onMount(() => {
    layout.revealBoard();
    layout.focusBoard();
  });

  $effect(() => keepDraft(from, rules, text));

  function finish(result?: Position) {
    dropDraft(from);
    onfinish(result);
  }

  function paint(intent: Intent) {
    if (intent.kind !== 'pick') return;
    const owner = men[intent.point];
    if (owner) setup[owner].men = setup[owner].men.filter((point) => point !== intent.point);
    if (owner !== brush) setup[brush].men.push(intent.point);
  }

  const reset = () => (setup = readSetup(startPosition(rules).fen, rules));

  function changeRules(chosen: string) {
    const atStart = text === startPosition(rules).fen;
    rules = chosen;
    if (atStart) return void reset();
    // A man on a point that is no longer drawn could not be taken off.
    const { points } = GEOMETRIES[boardName];
    for (const side of SIDES)
      setup[side].men = setup[side].men.filter((man) => points.includes(man));
  }

  function clear() {
    setup = { white: { men: [], hand: 0 }, black: { men: [], hand: 0 }, turn: 'white', quiet: 0 };
  }
</script>

<BoardLayout title={t.analysis.setUpTitle} reserve={17} pinned bind:this={layout}>
  {#snippet caption()}<Players sides={setup} turn={setup.turn} />{/snippet}
  {#snippet board()}<GameBoard main board={boardName} {men} onintent={paint} />{/snippet}

  {#snippet lead()}
    <p class={{ problem }} role="status">
      {#if problem}<TriangleAlert size={16} aria-hidden="true" />{:else}<CircleCheck
          size={16}
          aria-hidden="true"
        />{/if}
      {problem ?? t.analysis.valid}
    </p>
    <div class="card">
      <Segmented legend={t.analysis.brush} options={sideOptions()} bind:value={brush}>
        {#snippet picture(value)}<Man side={value} size="20px" />{/snippet}
      </Segmented>
      <div class="button-row">
        <Button onclick={clear}>{t.analysis.clear}</Button>
        <Button onclick={reset}>
          {t.analysis.startPosition}
        </Button>
      </div>
    </div>
  {/snippet}

  <div class="card">
    <RulesRow bind:value={() => rules, changeRules} />
    <SetupFields bind:setup bind:unreadable {rules} {text} />
  </div>

  {#snippet controls()}
    <div class="button-row">
      <Button onclick={() => finish()}>{t.app.cancel}</Button>
      <Button
        variant="primary"
        disabled={!!problem}
        onclick={() => finish(readPosition(text, rules))}
      >
        {t.study.analyse}
      </Button>
    </div>
  {/snippet}
</BoardLayout>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 6px 10px 10px;
  }

  .button-row > :global(.button) {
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
