<script lang="ts">
  import { api } from '../../api/client.ts';
  import { resultOf, type Failure } from '../../api/result.ts';
  import type { Tournament } from '../../api/types.ts';
  import type { TimeControl } from '../../game/time-control.ts';
  import { comeBackAfterSignIn } from '../../services/identity/coming-back.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { formatNumber } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href, redirect } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import Segmented from '../../shared/ui/Segmented.svelte';
  import Slider from '../../shared/ui/Slider.svelte';
  import { Submission } from '../../shared/ui/submission.svelte.ts';
  import TextField from '../../shared/ui/TextField.svelte';
  import { STANDARD } from '../../shared/wasm/rules.ts';
  import ClockChoice from '../../widgets/clock/ClockChoice.svelte';
  import RulesRow from '../../widgets/new-game/RulesRow.svelte';
  import Refusal from '../../widgets/online/Refusal.svelte';

  const SYSTEMS = ['swiss', 'round-robin'] as const;
  const ROUNDS = Array.from({ length: 15 }, (_, index) => index + 1);

  const words = $derived(t.tournaments);
  const form = $state({
    name: '',
    system: 'swiss' as Tournament['system'],
    rounds: 5,
    rules: STANDARD,
    clock: { seconds: 300, increment: 5 } as TimeControl | null,
    two_games: false,
    over_the_board: false,
  });
  const making = new Submission<Failure>();

  async function make(): Promise<Failure | undefined> {
    const name = form.name.trim() || words.usualName;
    const body = { ...form, name, clock: form.over_the_board ? null : form.clock };
    const { data, failure } = await resultOf(api.POST('/api/v1/tournaments', { body }));
    if (data) redirect('tournaments', data.id);
    return failure;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void making.run(make);
  }
</script>

<Page title={words.make} width="narrow">
  {#if identity.id}
    <form class="card" {onsubmit}>
      <TextField label={words.name} placeholder={words.usualName} bind:value={form.name} />
      <div>
        <Segmented
          legend={words.system}
          options={SYSTEMS.map((value) => ({ value, label: words.systems[value] }))}
          bind:value={form.system}
        />
        <p class="soft">{words.systemNotes[form.system]}</p>
      </div>
      {#if form.system === 'swiss'}
        <Slider
          label={words.rounds}
          steps={ROUNDS}
          describe={formatNumber}
          bind:value={form.rounds}
        />
      {/if}
      <Segmented
        legend={words.playedOn}
        options={[
          { value: false, label: words.places.devices },
          { value: true, label: words.places.wooden },
        ]}
        bind:value={form.over_the_board}
      />
      {#if !form.over_the_board}<ClockChoice bind:value={form.clock} />{/if}
      <Segmented
        legend={words.gamesAPairing}
        options={[
          { value: false, label: words.oneGame },
          { value: true, label: words.oneWithEachSide },
        ]}
        bind:value={form.two_games}
      />
      <RulesRow bind:value={form.rules} />
      <Button type="submit" variant="primary" aria-busy={making.busy}>{words.create}</Button>
      <Refusal failure={making.failure} words={words.refusals} />
    </form>
  {:else}
    <p>{words.needsAccount}</p>
    <Button variant="primary" href={href('account', 'sign-up')} onclick={comeBackAfterSignIn}>
      {t.account.signUp}
    </Button>
    <Button href={href('account', 'sign-in')} onclick={comeBackAfterSignIn}>
      {t.account.signIn}
    </Button>
  {/if}
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 14px;
  }

  div p {
    margin-top: 6px;
    font-size: 0.8125rem;
  }
</style>
