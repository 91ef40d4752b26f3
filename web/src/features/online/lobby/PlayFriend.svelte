<!-- Invites a friend, or takes the code of a friend's invitation. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { api } from '../../../api/client.ts';
  import { resultOf } from '../../../api/result.ts';
  import { describeFailure } from '../../../services/identity/failures.ts';
  import { usualTerms } from '../../../services/online/preferences.ts';
  import { describeProposal } from '../../../services/online/wording.ts';
  import { chosenRules } from '../../../services/settings/chosen-rules.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { navigate } from '../../../shared/router/router.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import { Submission } from '../../../shared/ui/submission.svelte.ts';
  import TextField from '../../../shared/ui/TextField.svelte';
  import InviteButton from '../../../widgets/online/InviteButton.svelte';
  import InviteDialog from '../../../widgets/online/InviteDialog.svelte';

  const words = $derived(t.online.lobby);
  const { clock, rated } = $derived(usualTerms());
  let choosing = $state(false);
  let code = $state('');
  const opening = new Submission<string>();

  /** Resolves to what is wrong, if anything. */
  async function openCode(): Promise<string | undefined> {
    const path = { code: code.replace(/[^\p{L}\p{N}]/gu, '') };
    if (!path.code) return words.noSuchCode;
    const { data, failure } = await resultOf(
      api.GET('/api/v1/invitations/{code}', { params: { path } }),
    );
    if (failure) return failure.status === 404 ? words.noSuchCode : describeFailure(failure);
    navigate('online', data.id);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void opening.run(openCode);
  }
</script>

<h2>{words.friend}</h2>
<div class="card">
  <p class="soft">{rated ? words.friendTextRated : words.friendText}</p>
  <div class="invite">
    <InviteButton variant="primary" />
    <Button icon={SlidersHorizontal} onclick={() => (choosing = true)}>{words.options}</Button>
  </div>
  <p class="soft">
    {describeProposal(chosenRules(), clock, rated)}
  </p>
  <form {onsubmit}>
    <TextField
      label={words.code}
      autocapitalize="characters"
      enterkeyhint="go"
      fault={opening.failure}
      bind:value={code}
    >
      <Button type="submit" aria-busy={opening.busy}>{words.openCode}</Button>
    </TextField>
  </form>
</div>

{#if choosing}<InviteDialog onclose={() => (choosing = false)} />{/if}

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 12px 14px 14px;
  }

  .invite {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .invite > :global(*) {
    flex: auto;
  }

  .invite :global(.button) {
    padding-inline: 10px;
  }

  p {
    font-size: 0.875rem;
  }

  form {
    margin-top: 2px;
    padding-top: 10px;
    border-top: 1px solid var(--edge);
  }
</style>
