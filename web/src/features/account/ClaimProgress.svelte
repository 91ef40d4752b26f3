<!-- Asks an account whether what a guest has played on this device is its own. -->
<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { guestProgress } from '../../services/belongings/guest-progress.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Notice from '../../shared/ui/Notice.svelte';
  import { claimProgress, describeTally } from './progress.ts';

  let { account }: { account: string } = $props();

  let again = $state(false);

  function decline() {
    guestProgress.decline();
    again = false;
  }

  void guestProgress.look();
</script>

{#if guestProgress.found && (again || !guestProgress.declined)}
  <Notice icon={UserRound}>
    {t.sync.claim.question({ what: describeTally(guestProgress.found) })}
    {#snippet actions()}
      <Button onclick={decline}>{t.sync.claim.no}</Button>
      <Button variant="primary" onclick={() => claimProgress(account)}>{t.sync.claim.yes}</Button>
    {/snippet}
  </Notice>
{:else if guestProgress.found}
  <Button variant="quiet" onclick={() => (again = true)}>{t.sync.claim.again}</Button>
{/if}
