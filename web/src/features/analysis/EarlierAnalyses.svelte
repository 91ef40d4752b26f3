<script lang="ts">
  import { rulesOf } from '../../game/stored-rules.ts';
  import { withRulesNamed } from '../../services/narration/rules.ts';
  import { formatTime } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { confirm } from '../../shared/ui/confirm.svelte.ts';
  import Disclosure from '../../shared/ui/Disclosure.svelte';
  import SavedRow from '../../widgets/board/SavedRow.svelte';
  import { ANALYSES_KEPT, forget, reopen, savedAnalyses } from './analyses.ts';
  import type { Analysis } from './analysis-record.ts';

  let { except, onchoose }: { except: string; onchoose: (analysis: Analysis) => void } = $props();

  let open = $state(false);
  const earlier = $derived(savedAnalyses().filter(({ origin }) => origin !== except));

  async function discard(origin: string) {
    const question = {
      title: t.analysis.forgetTitle,
      text: t.play.discardText,
      yes: t.play.discardYes,
    };
    if (await confirm({ ...question, danger: true })) forget(origin);
  }
</script>

{#if earlier.length > 0}
  <Disclosure title={t.analysis.earlier} bind:open>
    <ul>
      {#each open ? earlier : [] as record (record.origin)}
        {const analysis = $derived(reopen(record))}
        <SavedRow
          position={analysis?.current.position}
          title={t.play.movesPlayed({ moves: record.moves.length })}
          details={withRulesNamed(rulesOf(record), formatTime(record.time))}
          onopen={() => analysis && onchoose(analysis)}
          deleteLabel={t.analysis.forget}
          ondelete={() => discard(record.origin)}
        />
      {/each}
    </ul>
    <small class="soft">{t.analysis.earlierNote({ count: ANALYSES_KEPT })}</small>
  </Disclosure>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0 -8px 6px;
    padding: 0;
  }
</style>
