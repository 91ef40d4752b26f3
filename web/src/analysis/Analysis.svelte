<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { tick, untrack } from 'svelte';
  import { href, navigate, route } from '../app/router.svelte.ts';
  import Board from '../board/Board.svelte';
  import { marksAfter, moveMark } from '../board/view.ts';
  import { t } from '../messages/analysis.ts';
  import { t as appText } from '../messages/app.ts';
  import { t as studyText } from '../messages/study.ts';
  import { writeLink } from '../study/link.ts';
  import Players from '../study/Players.svelte';
  import Stepper from '../study/Stepper.svelte';
  import StudyLayout from '../study/StudyLayout.svelte';
  import Tools from '../study/Tools.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Position } from '../wasm/rules.ts';
  import Advice from './Advice.svelte';
  import AllMoves from './AllMoves.svelte';
  import Editor from './Editor.svelte';
  import { Explorer } from './explorer.svelte.ts';
  import { keep, type Analysis } from './notebook.ts';
  import OutlookLayer from './OutlookLayer.svelte';
  import Variations from './Variations.svelte';

  let { open }: { open: () => Analysis & { origin: string } } = $props();

  const opened = untrack(() => open());
  const explorer = new Explorer(opened);
  const { position, input, candidates, subject } = $derived(explorer);
  const best = $derived(input.selected || input.pending ? undefined : candidates[0]?.ply);
  /** A placement needs no arrow: the best one has a ring around its outlook. */
  const hint = $derived(best?.step.from ? moveMark(best) : undefined);

  let origin = $state(opened.origin);
  let editing = $state(false);

  $effect(() => keep(origin, explorer));

  $effect(() => {
    if (!explorer.wanted || editing) return;
    const stop = new AbortController();
    void explorer.think(position, stop.signal);
    return () => stop.abort();
  });

  /** The editor takes the whole screen, so the focus and the scrolling start again. */
  async function edit(on: boolean) {
    editing = on;
    await tick();
    document.querySelector('main')?.scrollTo(0, 0);
    document.querySelector<HTMLElement>('[data-point][tabindex="0"]')?.focus();
  }

  function finishEditing(result: Position | undefined) {
    void edit(false);
    if (!result) return;
    explorer.restart(result);
    // The address no longer names what is on the board.
    origin = '';
    keep(origin, explorer);
    if (route.rest) location.replace(href('analysis'));
  }
</script>

{#if editing}
  <Editor {position} onfinish={finishEditing} />
{:else}
  <StudyLayout title={appText.screens.analysis}>
    {#snippet players()}
      <Players sides={position} turn={position.outcome ? undefined : position.turn} />
    {/snippet}

    {#snippet board()}
      <Board
        main
        men={input.men}
        marks={{ ...marksAfter(explorer.branch?.ply), hint, ...input.marks }}
        onintent={input.handle}
      />
      <OutlookLayer {candidates} {input} />
    {/snippet}

    {#snippet lead()}<Advice {explorer} />{/snippet}

    <Tools {subject} {position}>
      <ToolButton
        icon={explorer.advising ? EyeOff : Eye}
        onclick={() => (explorer.advising = !explorer.advising)}
      >
        {explorer.advising ? t.hideAdvice : t.showAdvice}
      </ToolButton>
      <ToolButton
        icon={ChartLine}
        disabled={subject.plies.length === 0 || explorer.guarded}
        onclick={() => navigate('review', writeLink(subject.sheet))}
      >
        {studyText.review}
      </ToolButton>
    </Tools>
    <Variations {explorer} />
    {#if explorer.wanted}<AllMoves {explorer} />{/if}

    {#snippet controls()}
      <Stepper onstep={(stride) => explorer.step(stride)}>
        <ToolButton icon={Pencil} onclick={() => edit(true)}>{t.setUp}</ToolButton>
      </Stepper>
    {/snippet}
  </StudyLayout>
{/if}
