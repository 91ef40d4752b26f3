<!-- What the signs on the board mean, and all that they show as a list. -->
<script lang="ts">
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Disclosure from '../../shared/ui/Disclosure.svelte';
  import type { AnalysisController } from './analysis-controller.svelte.ts';
  import LineButton from './LineButton.svelte';
  import OutlookChip from './OutlookChip.svelte';

  let { analysis }: { analysis: AnalysisController } = $props();

  let open = $state(false);
  const RESULTS = ['win', 'draw', 'loss'] as const;
  const EXPECTED = { win: 0.9, draw: 0.5, loss: 0.1 };
</script>

<Disclosure title={t.analysis.allMoves} bind:open>
  {#each [false, true] as proven (proven)}
    <p class="soft">
      {#each RESULTS as result (result)}
        <OutlookChip
          outlook={{ result, proven, expectation: EXPECTED[result], within: undefined }}
        />
      {/each}
      <span>{proven ? t.analysis.provenLegend : t.analysis.estimateLegend}</span>
    </p>
  {/each}
  <p class="soft">{t.analysis.holdingLegend}</p>
  {#if analysis.candidates[0]?.outlook.result === 'loss'}
    <p class="soft">{t.analysis.holdingWhenLost}</p>
  {/if}
  <ol>
    {#each open ? analysis.candidates : [] as candidate, rank (rank)}
      <li><LineButton {candidate} onplay={(move) => analysis.play(move)} /></li>
    {/each}
  </ol>
</Disclosure>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px;
    margin-bottom: 8px;
    font-size: 0.8125rem;
    line-height: 1.25;
  }

  span {
    flex: 1 1 8rem;
    margin-inline-start: 8px;
  }

  ol {
    margin: 0 -8px -8px;
    padding: 4px 0 0;
    border-top: 1px solid var(--edge);
    list-style: none;
  }
</style>
