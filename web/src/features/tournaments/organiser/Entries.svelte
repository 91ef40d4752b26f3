<!-- The two ways into a tournament: its code, and names that the organiser types or pastes. -->
<script lang="ts">
  import type { Failure } from '../../../api/result.ts';
  import type { Tournament } from '../../../api/types.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import { Submission } from '../../../shared/ui/submission.svelte.ts';
  import Refusal from '../../../widgets/online/Refusal.svelte';
  import type { FollowedTournament } from '../followed-tournament.svelte.ts';
  import { enterPlayer } from '../requests.ts';
  import CodeCard from './CodeCard.svelte';

  interface Props {
    followed: FollowedTournament;
    tournament: Tournament;
    code: string;
  }

  let { followed, tournament, code }: Props = $props();

  const words = $derived(t.tournaments.organiser);
  const field = $props.id();
  let text = $state('');
  const adding = new Submission<Failure>();

  /** Each name leaves the field as it is entered, so that after a failure the rest are still there. */
  async function add(): Promise<Failure | undefined> {
    for (const name of text.split('\n').filter((line) => line.trim())) {
      const { failure } = await enterPlayer(followed.id, name);
      if (failure) return failure;
      text = text.replace(name, '').trimStart();
    }
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    await adding.run(add);
    await followed.refresh();
  }
</script>

{#snippet names()}
  <form {onsubmit}>
    <label class="soft" for={field}>{words.names}</label>
    <textarea id={field} rows="3" dir="auto" spellcheck="false" bind:value={text}></textarea>
    <Button type="submit" aria-busy={adding.busy}>{words.add}</Button>
    <Refusal failure={adding.failure} words={t.tournaments.refusals} />
  </form>
{/snippet}

<h2>{tournament.current ? words.lateEntries : words.entries}</h2>
{#if tournament.over_the_board}{@render names()}{/if}
{#if tournament.open}<CodeCard {code} />{:else}<p class="soft">{words.closed}</p>{/if}
{#if !tournament.over_the_board}{@render names()}{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  label {
    font-size: 0.8125rem;
    font-weight: 600;
  }

  textarea {
    padding: 10px;
    border: 1px solid var(--soft);
    border-radius: var(--radius-small);
    background: var(--card);
    /* Any smaller, and an iPhone zooms in on it. */
    font-size: 1rem;
    resize: vertical;
  }
</style>
