<!-- The device's points in the header, opening the wins behind them. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { t as game } from '../messages/game.ts';
  import { t } from '../messages/points.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { levelPoints } from '../wasm/rules.ts';
  import { points } from './points.svelte.ts';

  let open = $state(false);
</script>

<button type="button" aria-label={t.total(points.total)} onclick={() => (open = true)}>
  {#key points.total}
    <span class="pill"><Trophy size={15} aria-hidden="true" />{points.total}</span>
  {/key}
</button>

{#if open}
  <Dialog title={t.title} onclose={() => (open = false)}>
    <table>
      <thead class="soft">
        <tr>
          <th scope="col">{t.level}</th>
          <th scope="col">{t.wins}</th>
          <th scope="col">{t.points}</th>
        </tr>
      </thead>
      <tbody>
        {#each points.byLevel as row (row.level)}
          <tr>
            <th scope="row">
              {game.opponents[row.level]}
              <small class="soft">{t.perWin(levelPoints(row.level))}</small>
            </th>
            <td>{row.wins}</td>
            <td>{row.points}</td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.sum}</th>
          <td>{points.wins.length}</td>
          <td>{points.total}</td>
        </tr>
      </tfoot>
    </table>
    <p class="soft">{t.explanation}</p>
  </Dialog>
{/if}

<style>
  button {
    display: grid;
    place-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius-small);
  }

  .pill {
    display: flex;
    flex-direction: var(--pill-direction, row);
    align-items: center;
    gap: 1px 6px;
    padding: var(--pill-padding, 5px 12px);
    border-radius: 15px;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.875rem;
    font-weight: 680;
    animation: pop 400ms var(--ease);
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 10px 0;
    text-align: end;
  }

  th {
    font-weight: 600;
  }

  th:first-child {
    text-align: start;
  }

  thead {
    font-size: 0.8125rem;
  }

  :is(tbody, tfoot) tr {
    border-top: 1px solid var(--edge);
  }

  small {
    margin-left: 6px;
    font-weight: 400;
  }

  tfoot {
    color: var(--accent);
    font-size: 1.1rem;
    font-weight: 680;
  }

  p {
    font-size: 0.875rem;
  }

  @keyframes pop {
    40% {
      scale: 1.15;
    }
  }
</style>
