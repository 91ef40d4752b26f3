<script lang="ts">
  import type { Tournament, TournamentBoard, TournamentRound } from '../../api/types.ts';
  import { sideName } from '../../services/narration/sides.ts';
  import { formatNumber } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import type { Side } from '../../shared/wasm/rules.ts';
  import Table from './Table.svelte';
  import { printResult } from './wording.ts';

  interface Props {
    tournament: Tournament;
    round: TournamentRound;
    own?: string;
    /** For a wall or for paper: nothing in it can be pressed. */
    plain?: boolean;
    /** The organiser's way to a board's result. */
    onchoose?: (board: TournamentBoard) => void;
  }

  let { tournament, round, own, plain = false, onchoose }: Props = $props();

  const words = $derived(t.tournaments);
  /** Wooden men have colours of their own. */
  const heading = (side: Side) => (tournament.over_the_board ? words.sides[side] : sideName(side));
</script>

<Table label={words.round({ round: round.round })}>
  <thead>
    <tr>
      <th scope="col" class="figure">{words.board}</th>
      <th scope="col" class="name">{heading('white')}</th>
      <th scope="col" class="figure">{words.result}</th>
      <th scope="col" class="name">{heading('black')}</th>
    </tr>
  </thead>
  <tbody>
    {#each round.boards as row (row.board)}
      {const { board, white, black, result, game } = $derived(row)}
      {const shown = $derived(result && printResult(result))}
      <tr class={{ own: own === white || own === black }}>
        <th scope="row" class="figure soft">{formatNumber(board)}</th>
        <td class={{ won: result === '1-0' || result === '+/-' }}>
          <bdi translate="no">{white}</bdi>
        </td>
        <td class="figure">
          {#if onchoose}
            <button type="button" aria-haspopup="dialog" onclick={() => onchoose(row)}>
              {shown ?? (game ? words.playing : words.enter)}
              <span class="visually-hidden">{words.ofBoard({ board })}</span>
            </button>
          {:else if game && !plain}
            <a href={href('online', game)}>
              {shown ?? words.watch}
              <span class="visually-hidden">{words.ofBoard({ board })}</span>
            </a>
          {:else}
            {shown}
          {/if}
        </td>
        <td class={{ won: result === '0-1' || result === '-/+' }}>
          <bdi translate="no">{black}</bdi>
        </td>
      </tr>
    {/each}
    {#if round.bye}
      <tr class={{ own: own === round.bye }}>
        <th scope="row" class="figure soft">{words.bye}</th>
        <td colspan="3"><bdi translate="no">{round.bye}</bdi></td>
      </tr>
    {/if}
  </tbody>
</Table>

<style>
  /* On a phone the longer names need the room. */
  @media (min-width: 30rem) {
    .name {
      width: 50%;
    }
  }

  td.won {
    font-weight: 680;
  }

  a {
    display: grid;
    place-content: center;
  }
</style>
