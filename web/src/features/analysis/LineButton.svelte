<!-- A move with its outlook and the play expected after it. Pressing it plays the move. -->
<script lang="ts">
  import { printMove } from '../../services/narration/wording.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { chances, describeDistance, describeOutlook } from '../../widgets/study/outlook.ts';
  import OutlookChip from './OutlookChip.svelte';
  import type { Candidate } from './outlooks.ts';

  let { candidate, onplay }: { candidate: Candidate; onplay: (move: string) => void } = $props();

  const { ply, outlook, moves, pressure, plies } = $derived(candidate);
  const words = $derived.by(() => {
    const values = { outlook: describeOutlook(outlook, ply.side), chances: chances(outlook) };
    return outlook.proven ? t.analysis.provenLine(values) : t.analysis.estimatedLine(values);
  });
</script>

<button type="button" title={words} onclick={() => onplay(ply.text)}>
  <OutlookChip {outlook} />
  <b>{printMove(ply.text)}</b>
  <span class="visually-hidden">{words}</span>
  <span class="line soft">
    {#if pressure}{const { holding, replies, proven } = $derived(pressure)}<em>
        {t.analysis.holding[proven ? 'proven' : 'likely']({ holding, replies })}
      </em>{:else if plies}<em>
        {describeDistance(plies)}
      </em>{/if}<bdi>{moves.slice(1, 8).map(printMove).join(' ')}</bdi>
  </span>
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    min-height: var(--touch);
    padding: 0 8px;
    border-radius: var(--radius-small);
    outline-offset: -3px;
    white-space: nowrap;
  }

  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    font-size: 0.875rem;
    line-height: 1.25;
    word-spacing: 0.25em;
  }

  .line > * {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  em {
    color: var(--ink);
    font-size: 0.8125rem;
    font-style: normal;
    word-spacing: 0;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--raised);
    }
  }
</style>
