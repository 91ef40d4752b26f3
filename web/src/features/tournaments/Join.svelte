<!-- Where a code leads: a name and one button. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../api/client.ts';
  import { resultOf, type Failure } from '../../api/result.ts';
  import type { Admission } from '../../api/types.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { noteHost } from '../../services/identity/session.ts';
  import { myGames } from '../../services/online/my-games.svelte.ts';
  import { withPlayer } from '../../services/online/player.ts';
  import { preferences } from '../../services/online/preferences.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href, navigate, redirect } from '../../shared/router/router.svelte.ts';
  import { keepAsking } from '../../shared/tasks/keep-asking.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import { Submission } from '../../shared/ui/submission.svelte.ts';
  import TextField from '../../shared/ui/TextField.svelte';
  import Refusal from '../../widgets/online/Refusal.svelte';
  import Unavailable from './Unavailable.svelte';
  import { getAdmission } from './requests.ts';
  import { describeFormat } from './wording.ts';

  let { code }: { code: string } = $props();

  const RETRY_MS = 3000;

  const words = $derived(t.tournaments);
  const params = $derived({ path: { code } });
  let admission = $state.raw<Admission>();
  let failure = $state.raw<Failure>();
  let name = $state(identity.me?.name ?? preferences().name);
  const joining = new Submission<Failure>();

  async function look() {
    if (admission || failure?.status === 404) return;
    const answer = await getAdmission(code);
    noteHost(answer.failure);
    [admission, failure] = [answer.data, answer.failure];
    const { you, id, status } = admission?.tournament ?? {};
    if ((you || status === 'over') && !admission?.hands_over) redirect('tournaments', id);
  }

  async function join(): Promise<Failure | undefined> {
    const request = () => api.POST('/api/v1/tournament-codes/{code}', { params, body: { name } });
    const { data, failure } = await withPlayer(() => resultOf(request()));
    if (failure) return failure;
    await myGames.refresh();
    redirect('tournaments', data.id);
    // A game that has come over from another phone has its clock running.
    const game = myGames.games.find(({ tournament }) => tournament === data.id);
    if (game) navigate('online', game.id);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void joining.run(join);
  }

  onMount(() => keepAsking(look, () => RETRY_MS));
</script>

{#if admission}
  {const tournament = $derived(admission.tournament)}
  <Page title={tournament.name} lead={describeFormat(tournament)} width="narrow">
    <form {onsubmit}>
      {#if !admission.hands_over}
        <TextField
          label={words.yourName}
          autocapitalize="words"
          enterkeyhint="go"
          bind:value={name}
        />
      {/if}
      <Button type="submit" variant="primary" aria-busy={joining.busy}>
        {admission.hands_over ? words.goOnAs({ name: admission.hands_over }) : words.join}
      </Button>
      <Refusal failure={joining.failure} words={words.refusals} />
    </form>
    <Button variant="quiet" href={href('tournaments', tournament.id)}>{words.onlyWatch}</Button>
  </Page>
{:else}
  <Unavailable {failure} />
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
</style>
