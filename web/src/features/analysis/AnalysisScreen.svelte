<!-- `#/analysis` resumes the last analysis. After it may come `set-up`, a game's address, or a link. -->
<script lang="ts">
  import { navigate, redirect, type ScreenProps } from '../../shared/router/router.svelte.ts';
  import type { Position } from '../../shared/wasm/rules.ts';
  import GameLoader from '../../widgets/study/GameLoader.svelte';
  import { addressOfStudy, keep, loadAnalysis, newAnalysis, resumeAnalysis } from './analyses.ts';
  import type { Analysis } from './analysis-record.ts';
  import AnalysisBoard from './AnalysisBoard.svelte';
  import Editor from './Editor.svelte';

  let { path }: ScreenProps = $props();

  /** Counts the analyses that were chosen here. Each takes the place of the one on the board. */
  let chosen = $state(0);

  /** The study that was left for the editor. It is not the tab's analysis. */
  let study = $state.raw<{ address: string; position: Position }>();

  function setUp({ study: open, root, current }: Analysis) {
    study = open && { address: addressOfStudy(open, root, current), position: current.position };
    navigate('analysis', 'set-up');
  }

  function show(analysis?: Analysis) {
    if (analysis) keep(analysis);
    chosen++;
    redirect('analysis', analysis ? '' : (study?.address ?? ''));
  }
</script>

{#snippet board(opened: Analysis)}<AnalysisBoard
    {opened}
    focused={chosen > 0}
    onchoose={show}
    onsetup={setUp}
  />{/snippet}

{#if path === 'set-up'}
  <Editor
    position={study?.position ?? resumeAnalysis().current.position}
    onfinish={(position) => show(position && newAnalysis(position))}
  />
{:else if path}
  <GameLoader {path} load={loadAnalysis} children={board} />
{:else}
  {#key chosen}{@render board(resumeAnalysis())}{/key}
{/if}
