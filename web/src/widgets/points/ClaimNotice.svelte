<!-- Asks an account which of the guests' wins on this device are its own, and asks only once. -->
<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import type { WinRecord } from '../../game/win-record.ts';
  import { points } from '../../services/points/points.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Notice from '../../shared/ui/Notice.svelte';
  import WinChoice from './WinChoice.svelte';

  /** `revisable` offers a second look at those that it has turned down. */
  let { account, revisable }: { account: string; revisable: boolean } = $props();

  let again = $state(false);
  let unticked = $state<string[]>([]);
  const offered = $derived(again ? points.ofGuests : points.unclaimed);
  const ticked = $derived(offered.filter(({ seed }) => !unticked.includes(seed)));

  async function answer(chosen: WinRecord[]) {
    await points.claim(account, offered, chosen);
    [again, unticked] = [false, []];
  }
</script>

{#if offered.length > 0}
  <Notice icon={UserRound}>
    <WinChoice legend={t.wins.unclaimed({ wins: offered.length })} wins={offered} bind:unticked />
    {#snippet actions()}
      <Button onclick={() => answer([])}>{t.wins.decline}</Button>
      <Button variant="primary" disabled={ticked.length === 0} onclick={() => answer(ticked)}>
        {t.wins.claim}
      </Button>
    {/snippet}
  </Notice>
{:else if revisable && points.ofGuests.length > 0}
  <Button variant="quiet" onclick={() => (again = true)}>{t.wins.reconsider}</Button>
{/if}
