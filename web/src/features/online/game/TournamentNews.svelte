<!-- For a player who stays at a finished board while the tournament goes on. -->
<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import { onMount } from 'svelte';
  import { api } from '../../../api/client.ts';
  import { resultOf } from '../../../api/result.ts';
  import type { BoardResult } from '../../../api/types.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { redirect } from '../../../shared/router/router.svelte.ts';
  import { keepAsking } from '../../../shared/tasks/keep-asking.ts';
  import Notice from '../../../shared/ui/Notice.svelte';
  import type { Side } from '../../../shared/wasm/rules.ts';

  const REFRESH_MS = 4000;
  const WINNERS: Partial<Record<BoardResult, Side>> = {
    '1-0': 'white',
    '+/-': 'white',
    '0-1': 'black',
    '-/+': 'black',
  };

  interface Props {
    tournament: string;
    gameId: string;
    side: Side;
    winner: Side | null;
  }

  let { tournament: id, gameId, side, winner }: Props = $props();

  let corrected = $state<'win' | 'loss' | 'other'>();
  let wasCurrent = false;

  async function look() {
    const { data } = await resultOf(
      api.GET('/api/v1/tournaments/{id}', { params: { path: { id } } }),
    );
    if (!data?.current) return;
    const { boards } = data.current;
    const board = boards.find((board) => board.game === gameId);
    if (board?.result) {
      const counted = WINNERS[board.result] ?? null;
      if (counted === winner) corrected = undefined;
      else corrected = counted === null ? 'other' : counted === side ? 'win' : 'loss';
    }
    // Whoever has a game in the next round is taken to it. The others learn there that they sit out.
    const name = data.standings.find(({ player }) => player === data.you)?.name;
    const plays = boards.some(
      ({ white, black, game }) => game && (white === name || black === name),
    );
    if (wasCurrent && !board && !plays) redirect('tournaments', id);
    wasCurrent = board !== undefined;
  }

  onMount(() => keepAsking(look, () => REFRESH_MS));
</script>

{#if corrected}<div role="alert">
    <Notice icon={Gavel} tone="warn">{t.tournaments.corrected[corrected]}</Notice>
  </div>{/if}
