<!-- What can be done with the position in view, after the screen's own tools. -->
<script lang="ts">
  import Share2 from '@lucide/svelte/icons/share-2';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Snippet } from 'svelte';
  import { t } from '../messages/study.ts';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Position } from '../wasm/rules.ts';
  import PlayOnDialog from './PlayOnDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { personOf, type Subject } from './subject.ts';

  let { subject, position, children }: { subject: Subject; position: Position; children: Snippet } =
    $props();

  let dialog = $state<'play' | 'share'>();
  const onclose = () => (dialog = undefined);
  const side = $derived(personOf(subject) ?? position.turn);
</script>

<div class="card" role="group" aria-label={t.tools}>
  {@render children()}
  <ToolButton icon={Swords} disabled={!!position.outcome} onclick={() => (dialog = 'play')}>
    {t.playOn}
  </ToolButton>
  <ToolButton icon={Share2} onclick={() => (dialog = 'share')}>{t.share}</ToolButton>
</div>

{#if dialog === 'play'}
  <PlayOnDialog challenge={{ position, side, opponent: subject.record?.opponent }} {onclose} />
{:else if dialog === 'share'}
  <ShareDialog {subject} {position} {onclose} />
{/if}

<style>
  div {
    display: flex;
    min-height: 52px;
  }
</style>
