<!-- A player's way out of a tournament, and back in. -->
<script lang="ts">
  import type { Failure } from '../../api/result.ts';
  import type { TournamentRow } from '../../api/types.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import { confirm } from '../../shared/ui/confirm.svelte.ts';
  import { Submission } from '../../shared/ui/submission.svelte.ts';
  import Refusal from '../../widgets/online/Refusal.svelte';
  import type { FollowedTournament } from './followed-tournament.svelte.ts';
  import { attend } from './requests.ts';

  let { followed, own }: { followed: FollowedTournament; own: TournamentRow } = $props();

  const words = $derived(t.tournaments.own);
  const playing = $derived(own.attendance === 'playing');
  const asking = new Submission<Failure>();

  async function change() {
    const wish = !playing;
    const question = { title: words.leaveTitle, text: words.leaveText, yes: words.leave };
    if (wish || (await confirm({ ...question, danger: true })))
      await asking.run(() => followed.change(attend(followed.id, wish)));
  }
</script>

{#if playing || own.attendance === 'left'}
  <Button variant={playing ? 'quiet' : 'primary'} aria-busy={asking.busy} onclick={change}>
    {playing ? words.leave : words.comeBack}
  </Button>
  <Refusal failure={asking.failure} words={t.tournaments.refusals} />
{/if}
