<!-- Invites a friend, or takes the code of a friend's invitation. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { usualTerms } from '../../../services/online/preferences.ts';
  import { describeProposal } from '../../../services/online/wording.ts';
  import { chosenRules } from '../../../services/settings/chosen-rules.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import CodeForm from '../../../widgets/online/CodeForm.svelte';
  import InviteButton from '../../../widgets/online/InviteButton.svelte';
  import InviteDialog from '../../../widgets/online/InviteDialog.svelte';

  const words = $derived(t.online.lobby);
  const { clock, rated } = $derived(usualTerms());
  let choosing = $state(false);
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
  <div class="code"><CodeForm /></div>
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

  .code {
    margin-top: 2px;
    padding-top: 10px;
    border-top: 1px solid var(--edge);
  }
</style>
