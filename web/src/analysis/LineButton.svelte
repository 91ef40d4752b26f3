<!-- A move with its outlook and the play expected after it. Pressing it plays the move. -->
<script lang="ts">
  import { printMove } from '../board/wording.ts';
  import { t } from '../messages/analysis.ts';
  import { t as studyText } from '../messages/study.ts';
  import { chances, describeOutlook } from '../study/wording.ts';
  import OutlookChip from './OutlookChip.svelte';
  import type { Candidate } from './outlooks.ts';

  let { candidate, onplay }: { candidate: Candidate; onplay: (move: string) => void } = $props();

  const { ply, outlook, moves } = $derived(candidate);
  const certainty = $derived(outlook.proven ? studyText.proven : t.chances(chances(outlook)));
  const words = $derived(`${describeOutlook(outlook, ply.side)}. ${certainty}.`);
</script>

<button type="button" title={words} onclick={() => onplay(ply.text)}>
  <OutlookChip {outlook} />
  <b>{printMove(ply.text)}</b>
  <span class="visually-hidden">{words}</span>
  <span class="line soft">{moves.slice(1, 8).map(printMove).join(' ')}</span>
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    height: var(--touch);
    padding: 0 8px;
    border-radius: var(--radius-small);
    outline-offset: -3px;
    white-space: nowrap;
  }

  .line {
    overflow: hidden;
    font-size: 0.875rem;
    text-overflow: ellipsis;
    word-spacing: 0.25em;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--raised);
    }
  }
</style>
