<!-- What the organiser can do about one player. -->
<script lang="ts">
  import type { ApiResult, Failure } from '../../../api/result.ts';
  import type { Tournament, TournamentRow } from '../../../api/types.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { keepAsking } from '../../../shared/tasks/keep-asking.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import { confirm } from '../../../shared/ui/confirm.svelte.ts';
  import Dialog from '../../../shared/ui/Dialog.svelte';
  import { Submission } from '../../../shared/ui/submission.svelte.ts';
  import { toasts } from '../../../shared/ui/toasts.svelte.ts';
  import Refusal from '../../../widgets/online/Refusal.svelte';
  import type { FollowedTournament } from '../followed-tournament.svelte.ts';
  import { changePlayer, getAdmission, offerHandover, removePlayer } from '../requests.ts';
  import CodeCard from './CodeCard.svelte';
  import Rename from './Rename.svelte';

  const POLL_MS = 2000;

  interface Props {
    followed: FollowedTournament;
    tournament: Tournament;
    row: TournamentRow;
    onclose: () => void;
  }

  let { followed, tournament, row, onclose }: Props = $props();

  const words = $derived(t.tournaments.player);
  const { id } = $derived(followed);
  const { name, player } = $derived(row);
  const playing = $derived(row.attendance === 'playing');
  const asking = new Submission<Failure>();
  let code = $state<string>();

  async function ask(request: () => Promise<ApiResult<unknown>>) {
    if (await asking.run(() => followed.change(request()))) onclose();
  }

  const handOver = () =>
    asking.run(async () => {
      const { data, failure } = await offerHandover(id, player);
      code = data?.code;
      return failure;
    });

  $effect(() => {
    const offered = code;
    if (!offered) return;
    const look = async () => {
      if ((await getAdmission(offered)).failure?.code !== 'no-such-tournament') return;
      toasts.show(words.codeUsed({ name }));
      onclose();
    };
    return keepAsking(look, () => POLL_MS);
  });

  async function remove() {
    const question = {
      title: words.removeTitle({ name }),
      text: words.removeText,
      yes: words.remove,
    };
    if (await confirm({ ...question, danger: true })) await ask(() => removePlayer(id, player));
  }
</script>

<Dialog title={name} {onclose}>
  {#if code}
    <p>{words.handoverText({ name })}</p>
    <CodeCard {code} />
  {:else}
    <Rename
      {name}
      rename={(name) => followed.change(changePlayer(id, player, { name }))}
      ondone={onclose}
    />
    <Button onclick={handOver}>{row.has_device ? words.newDevice : words.firstDevice}</Button>
    <div>
      <Button onclick={() => ask(() => changePlayer(id, player, { playing: !playing }))}>
        {playing ? words.withdraw : words.bringBack}
      </Button>
      {#if playing}
        <p class="soft">
          {tournament.over_the_board ? words.withdrawText : words.withdrawOnlineText}
        </p>
      {/if}
    </div>
    <Button variant="danger" onclick={remove}>{words.remove}</Button>
  {/if}
  <Refusal failure={asking.failure} words={t.tournaments.refusals} />
</Dialog>

<style>
  div {
    display: grid;
    gap: 6px;
  }

  div p {
    font-size: 0.8125rem;
  }
</style>
