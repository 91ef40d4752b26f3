<!-- What the organiser can change about the tournament as a whole. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { ApiResult, Failure } from '../../../api/result.ts';
  import type { Tournament, TournamentChange } from '../../../api/types.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { redirect } from '../../../shared/router/router.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import { confirm, type Question } from '../../../shared/ui/confirm.svelte.ts';
  import Dialog from '../../../shared/ui/Dialog.svelte';
  import { Submission } from '../../../shared/ui/submission.svelte.ts';
  import Refusal from '../../../widgets/online/Refusal.svelte';
  import type { FollowedTournament } from '../followed-tournament.svelte.ts';
  import { changeTournament, deleteTournament, removeRound } from '../requests.ts';
  import Rename from './Rename.svelte';

  interface Props {
    followed: FollowedTournament;
    tournament: Tournament;
    onclose: () => void;
  }

  let { followed, tournament, onclose }: Props = $props();

  const words = $derived(t.tournaments.options);
  const { id, name, rounds, open, stopped, status } = $derived(tournament);
  const round = $derived(tournament.current?.round ?? 0);
  const asking = new Submission<Failure>();

  const change = (body: TournamentChange) =>
    asking.run(() => followed.change(changeTournament(id, body)));

  const ifSure = async (question: Question, request: () => Promise<ApiResult<unknown>>) =>
    (await confirm({ ...question, danger: true })) && asking.run(() => followed.change(request()));

  async function takeBack() {
    const last = round;
    const question = { title: words.takeBackTitle({ round }), text: words.takeBackText };
    if (await ifSure({ ...question, yes: words.takeBack({ round }) }, () => removeRound(id, last)))
      onclose();
  }

  async function remove() {
    const question = { title: words.deleteTitle, text: words.deleteText, yes: words.delete };
    if (await ifSure(question, () => deleteTournament(id))) redirect('tournaments');
  }
</script>

<Dialog title={t.tournaments.organiser.options} {onclose}>
  <Rename
    {name}
    rename={(name) => followed.change(changeTournament(id, { name }))}
    ondone={onclose}
  />
  {#if tournament.system === 'swiss' && !stopped}
    <div role="group" aria-label={t.tournaments.rounds}>
      <b role="status">{words.rounds({ rounds })}</b>
      <Button
        icon={Minus}
        label={words.fewer}
        disabled={rounds <= Math.max(round, 1)}
        onclick={() => change({ rounds: rounds - 1 })}
      />
      <Button icon={Plus} label={words.more} onclick={() => change({ rounds: rounds + 1 })} />
    </div>
  {/if}
  <Button onclick={() => change({ open: !open })}>{open ? words.close : words.open}</Button>
  {#if stopped || (round > 0 && round < rounds && status !== 'over')}
    <Button onclick={() => change({ stopped: !stopped })}>
      {stopped ? words.goOn : words.stop({ round })}
    </Button>
  {/if}
  {#if round > 0}<Button onclick={takeBack}>{words.takeBack({ round })}</Button>{/if}
  <Button variant="danger" onclick={remove}>{words.delete}</Button>
  <Refusal failure={asking.failure} words={t.tournaments.refusals} />
</Dialog>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  b {
    flex: 1;
  }
</style>
