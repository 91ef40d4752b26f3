<!-- How many moves of each kind each side made, and what the kinds mean. -->
<script lang="ts">
  import { sideName } from '../messages/game.ts';
  import { t } from '../messages/review.ts';
  import { SIDES } from '../storage/game-record.ts';
  import Section from '../study/Section.svelte';
  import { withVerdict, type JudgedTurn } from './findings.ts';
  import VerdictMark from './VerdictMark.svelte';

  let { turns }: { turns: readonly JudgedTurn[] } = $props();

  const VERDICTS = ['best', 'good', 'mistake', 'blunder'] as const;
  const proven = $derived(turns.filter(({ judgement }) => judgement.proven).length);
</script>

<Section title={t.tally}>
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">{t.verdict}</span></th>
        {#each SIDES as side (side)}<th scope="col">{sideName(side)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each VERDICTS as verdict (verdict)}
        <tr>
          <th scope="row">
            <VerdictMark {verdict} size="18px" />
            <span>{t.verdicts[verdict]} <small class="soft">{t.meanings[verdict]}</small></span>
          </th>
          {#each SIDES as side (side)}<td>{withVerdict(turns, verdict, side).length}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">{t.provenCount(proven, turns.length)}</p>
</Section>

<style>
  table {
    position: relative;
    width: 100%;
    margin-top: -24px;
    border-spacing: 8px 3px;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  th {
    font-weight: 600;
  }

  thead {
    font-size: 0.8125rem;
  }

  [scope='row'] {
    display: flex;
    align-items: center;
    gap: 8px;
    line-height: 1.25;
    text-align: start;
  }

  small,
  p {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }

  p {
    padding: 6px 8px 4px;
  }
</style>
