<!-- The organiser's one button, and the way to everything else. -->
<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import type { Failure } from '../../../api/result.ts';
  import type { Tournament } from '../../../api/types.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { href } from '../../../shared/router/router.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import { Submission } from '../../../shared/ui/submission.svelte.ts';
  import Refusal from '../../../widgets/online/Refusal.svelte';
  import type { FollowedTournament } from '../followed-tournament.svelte.ts';
  import { pairRound } from '../requests.ts';
  import OptionsDialog from './OptionsDialog.svelte';

  let { followed, tournament }: { followed: FollowedTournament; tournament: Tournament } = $props();

  const words = $derived(t.tournaments.organiser);
  const { id, current, rounds, standings, status, missing } = $derived(tournament);
  const next = $derived((current?.round ?? 0) + 1);
  const playing = $derived(standings.filter(({ attendance }) => attendance === 'playing').length);
  const obstacle = $derived.by(() => {
    if (missing) return words.missing(missing);
    return status !== 'over' && playing < 2 ? words.tooFew : undefined;
  });
  const repeats = $derived(
    !current && tournament.system === 'swiss' && rounds > playing - 1 + (playing % 2),
  );
  const caution = $derived(repeats ? words.willRepeat({ players: playing, rounds }) : undefined);

  const pairing = new Submission<Failure>();
  let choosing = $state(false);

  async function start() {
    if (await pairing.run(() => followed.change(pairRound(id)))) followed.show(next);
  }
</script>

<div class="button-row">
  {#if status !== 'over' && (next <= rounds || !current)}
    <Button variant="primary" disabled={!!obstacle} aria-busy={pairing.busy} onclick={start}>
      {words.start({ round: next })}
    </Button>
  {/if}
  <Button icon={Presentation} href={href('tournaments', `${id}/projector`)}>
    {words.projector}
  </Button>
  <Button icon={SlidersHorizontal} onclick={() => (choosing = true)}>{words.options}</Button>
</div>
<p class="soft" role="status">{obstacle ?? caution}</p>
<Refusal failure={obstacle ? undefined : pairing.failure} words={t.tournaments.refusals} />
{#if choosing}<OptionsDialog {followed} {tournament} onclose={() => (choosing = false)} />{/if}

<style>
  p {
    min-height: 1lh;
    margin-block: -4px -12px;
    font-size: 0.8125rem;
  }
</style>
