<!-- The points and wins of whoever plays now, guest or account. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Eraser from '@lucide/svelte/icons/eraser';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { points } from '../../services/points/points.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Notice from '../../shared/ui/Notice.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import PointsNotices from '../../widgets/points/PointsNotices.svelte';
  import PointsTable from '../../widgets/points/PointsTable.svelte';
  import { profileHref } from '../../widgets/points/profile-address.ts';
  import Standings from '../../widgets/points/Standings.svelte';
  import WinList from '../../widgets/points/WinList.svelte';
  import ClaimProgress from './ClaimProgress.svelte';
  import { hasUnsavedCodes } from './fresh-codes.svelte.ts';
  import { eraseLapsed } from './leaving.ts';
  import Manage from './Manage.svelte';
  import Progress from './Progress.svelte';

  const FEW_CODES = 2;

  const { me, lapsed } = $derived(identity);
  let manage = $state<Manage>();
</script>

<Page title={me?.name ?? t.wins.title} lead={me?.points ? undefined : t.wins.howToEarn}>
  {#if me}<ClaimProgress account={me.id} />{/if}
  <PointsNotices full />
  {#if lapsed}<Button icon={Eraser} onclick={() => eraseLapsed(lapsed)}>
      {t.account.eraseLapsed}
    </Button>{/if}
  {#if me?.hidden}<Notice icon={EyeOff} tone="warn">{t.account.hidden}</Notice>{/if}
  {#if me && hasUnsavedCodes(me.name)}
    <Notice icon={LifeBuoy} tone="warn">
      {t.account.codesUnsaved}
      {#snippet actions()}<Button onclick={() => manage?.makeCodes()}>
          {t.account.makeCodes}
        </Button>{/snippet}
    </Notice>
  {:else if me?.has_password && me.recovery_codes_left <= FEW_CODES}
    <Notice icon={LifeBuoy} tone="warn">{t.account.fewCodes}</Notice>
  {/if}
  {#if me}<Standings player={me} />{/if}
  <PointsTable />
  {#if me && !me.hidden}
    <Button icon={ChartLine} href={profileHref(me.name)}>{t.account.profile}</Button>
  {/if}
  <WinList />
  {#if points.ofOthers.length > 0}<p class="soft">
      {t.wins.ofOthers({ wins: points.ofOthers.length })}
    </p>{/if}
  <Progress />
  {#if me}<Manage {me} bind:this={manage} />{/if}
</Page>

<style>
  p {
    font-size: 0.8125rem;
  }
</style>
