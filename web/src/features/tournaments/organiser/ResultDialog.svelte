<!-- Enters or corrects one board's result. -->
<script lang="ts">
  import type { Failure } from '../../../api/result.ts';
  import type { BoardResult, Tournament, TournamentBoard } from '../../../api/types.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { href } from '../../../shared/router/router.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import Dialog from '../../../shared/ui/Dialog.svelte';
  import { Submission } from '../../../shared/ui/submission.svelte.ts';
  import Refusal from '../../../widgets/online/Refusal.svelte';
  import type { FollowedTournament } from '../followed-tournament.svelte.ts';
  import { setResult } from '../requests.ts';

  interface Props {
    followed: FollowedTournament;
    tournament: Tournament;
    round: number;
    board: TournamentBoard;
    onclose: () => void;
  }

  let { followed, tournament, round, board, onclose }: Props = $props();

  const words = $derived(t.tournaments.results);
  const { white, black, result, game } = $derived(board);
  const saving = new Submission<Failure>();

  async function save(chosen: BoardResult | null) {
    const request = () => followed.change(setResult(followed.id, round, board.board, chosen));
    if (await saving.run(request)) onclose();
  }
</script>

{#snippet choice(value: BoardResult, label: string)}
  <Button
    variant={value === result ? 'primary' : 'plain'}
    aria-pressed={value === result}
    onclick={() => save(value)}
  >
    <bdi>{label}</bdi>
  </Button>
{/snippet}

<Dialog title={words.title({ round, board: board.board })} {onclose}>
  {#if game && !result}<p class="soft">{words.endsGame}</p>{/if}
  {#if round < (tournament.current?.round ?? 0)}<p class="soft">{words.laterStand}</p>{/if}
  <div>
    {@render choice('1-0', words.wins({ name: white }))}
    {@render choice('1/2-1/2', t.play.draw)}
    {@render choice('0-1', words.wins({ name: black }))}
  </div>
  <div class="button-row">
    {@render choice('-/+', words.absent({ name: white }))}
    {@render choice('+/-', words.absent({ name: black }))}
    {@render choice('-/-', words.bothAbsent)}
    {#if result}<Button onclick={() => save(null)}>
        {game ? words.playAgain : words.clear}
      </Button>{/if}
  </div>
  {#if game}<Button variant="quiet" href={href('online', game)}>{words.see}</Button>{/if}
  <Refusal failure={saving.failure} words={t.tournaments.refusals} />
</Dialog>

<style>
  div:not(.button-row) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .button-row {
    padding-top: 12px;
    border-top: 1px solid var(--edge);
  }

  .button-row :global(.button),
  p {
    font-size: 0.8125rem;
  }

  bdi {
    overflow-wrap: anywhere;
  }
</style>
