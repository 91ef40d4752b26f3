<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { onMount, untrack } from 'svelte';
  import { marksAfter, moveMark } from '../../board/view.ts';
  import { writeLink } from '../../game/link.ts';
  import { pgnOfTree } from '../../game/tree-pgn.ts';
  import { endgames } from '../../services/endgames/endgames.svelte.ts';
  import { prove } from '../../services/engine/tables.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { navigate } from '../../shared/router/router.svelte.ts';
  import ToolButton from '../../shared/ui/ToolButton.svelte';
  import BoardLayout from '../../widgets/board/BoardLayout.svelte';
  import GameBoard from '../../widgets/board/GameBoard.svelte';
  import RulesButton from '../../widgets/how-to-play/RulesButton.svelte';
  import Stepper from '../../widgets/moves/Stepper.svelte';
  import Players from '../../widgets/study/Players.svelte';
  import Tools from '../../widgets/study/Tools.svelte';
  import Advice from './Advice.svelte';
  import AllMoves from './AllMoves.svelte';
  import { keep, linkTo } from './analyses.ts';
  import { AnalysisController } from './analysis-controller.svelte.ts';
  import { toTree, type Analysis } from './analysis-record.ts';
  import EarlierAnalyses from './EarlierAnalyses.svelte';
  import OutlookLayer from './OutlookLayer.svelte';
  import StudyBar from './StudyBar.svelte';
  import TrapCard from './TrapCard.svelte';
  import Variations from './Variations.svelte';

  interface Props {
    opened: Analysis;
    /** Puts the keyboard on the board. */
    focused: boolean;
    onchoose: (earlier: Analysis) => void;
    onsetup: (from: Analysis) => void;
  }

  let { opened, focused, onchoose, onsetup }: Props = $props();

  const analysis = new AnalysisController(untrack(() => opened));
  const { position, input, candidates, game } = $derived(analysis);
  const best = $derived(input.selected || input.pending ? undefined : candidates[0]?.ply);
  /** A placement needs no arrow: the best one has a ring around its outlook. */
  const hint = $derived(best?.step.from ? moveMark(best) : undefined);
  /** With nothing but one line, it is shared as the game that it is. */
  const whole = $derived.by(() => {
    const tree = { ...toTree(analysis.root), name: analysis.name };
    const link = linkTo(tree);
    return link ? { link, pgnGame: pgnOfTree(tree) } : undefined;
  });
  let layout: BoardLayout;

  onMount(() => {
    layout.revealBoard();
    if (focused) layout.focusBoard();
  });

  $effect(() => void (analysis.study?.keep() ?? keep(analysis)));

  $effect(() => {
    // Allowed again, it begins at once.
    void endgames.halt;
    if (analysis.wanted) void prove(position.text);
  });

  $effect(() => {
    if (!analysis.wanted) return;
    // New tables know better.
    void endgames.solved;
    const stop = new AbortController();
    void analysis.think(position, stop.signal);
    return () => stop.abort();
  });
</script>

<BoardLayout title={t.app.screens.analysis} reserve={17} pinned bind:this={layout}>
  {#snippet head()}{#if analysis.name}<p dir="auto" translate="no">
        {analysis.name}
      </p>{/if}<RulesButton rules={position.rules} />{/snippet}
  {#snippet caption()}
    <Players sides={position} turn={position.outcome ? undefined : position.turn} />
  {/snippet}

  {#snippet board()}
    <GameBoard
      main
      board={position.board}
      men={input.men}
      marks={{ ...marksAfter(analysis.branch?.ply), hint, ...input.marks }}
      onintent={input.handle}
    />
    <OutlookLayer {candidates} {input} />
  {/snippet}

  {#snippet lead()}<Advice {analysis} />{/snippet}

  <Tools {game} {position} analysis={whole}>
    <ToolButton
      icon={analysis.advising ? EyeOff : Eye}
      onclick={() => (analysis.advising = !analysis.advising)}
    >
      {analysis.advising ? t.analysis.hideAdvice : t.analysis.showAdvice}
    </ToolButton>
    <ToolButton
      icon={ChartLine}
      disabled={game.plies.length === 0 || analysis.guarded}
      onclick={() => navigate('review', writeLink(game.pgnGame))}
    >
      {t.study.review}
    </ToolButton>
  </Tools>
  <Variations {analysis} />
  {#if analysis.trap}
    <TrapCard
      trap={analysis.trap}
      onshow={(...line) => (analysis.playLine(...line), layout.revealBoard())}
    />
  {/if}
  <StudyBar {analysis} />

  {#if analysis.wanted}<AllMoves {analysis} />{/if}
  <EarlierAnalyses except={analysis.origin} {onchoose} />

  {#snippet controls()}
    <Stepper onstep={(direction) => analysis.step(direction)}>
      <ToolButton icon={Pencil} onclick={() => onsetup(analysis)}>
        {t.analysis.setUp}
      </ToolButton>
    </Stepper>
  {/snippet}
</BoardLayout>

<style>
  p {
    padding: 0 4px;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
</style>
