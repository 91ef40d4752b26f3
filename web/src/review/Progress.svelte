<!-- How far the review has come, with the button that stops it or lets it go on. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { t } from '../messages/review.ts';
  import { announce } from '../ui/announcer.svelte.ts';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Judging } from './judging.svelte.ts';

  let { judging, length }: { judging: Judging; length: number } = $props();

  const count = $derived(judging.judgements.length);
  const done = $derived(judging.done);

  $effect(() => {
    if (done) announce(t.finished);
  });
</script>

{#if !done}
  <div class="card">
    <progress max={length} value={count} aria-label={t.progress}></progress>
    <span class="soft" aria-hidden="true">{count} / {length}</span>
    <ToolButton
      icon={judging.running ? Pause : Play}
      onclick={() => (judging.running ? judging.stop() : judging.start())}
    >
      {judging.running ? t.stop : t.resume}
    </ToolButton>
  </div>
{/if}

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    width: 116px;
    border-radius: var(--radius-small);
  }

  span {
    width: 58px;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  progress {
    position: absolute;
    top: calc(50% + 8px);
    left: 8px;
    width: 42px;
    height: 8px;
    accent-color: var(--accent);
  }
</style>
