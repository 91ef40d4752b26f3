<!-- The points and wins of whoever plays now, guest or account. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import { t } from '../messages/account.ts';
  import { t as outbox } from '../messages/outbox.ts';
  import { points } from '../points/points.svelte.ts';
  import PointsNotices from '../points/PointsNotices.svelte';
  import PointsTable from '../points/PointsTable.svelte';
  import WinList from '../points/WinList.svelte';
  import { profileHref } from '../ranks/address.ts';
  import Standings from '../ranks/Standings.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { identity } from './identity.svelte.ts';
  import Manage from './Manage.svelte';

  const FEW_CODES = 2;

  const { me } = $derived(identity);
</script>

<Page title={me?.name ?? outbox.title} lead={me?.points ? undefined : outbox.howToEarn}>
  <PointsNotices />
  {#if me?.hidden}<Notice icon={EyeOff} tone="warn">{t.hidden}</Notice>{/if}
  {#if me && me.recovery_codes_left <= FEW_CODES}
    <Notice icon={LifeBuoy} tone="warn">{t.fewCodes}</Notice>
  {/if}
  {#if me}<Standings player={me} />{/if}
  <PointsTable />
  {#if me && !me.hidden}
    <Button icon={ChartLine} href={profileHref(me.name)}>{t.profile}</Button>
  {/if}
  <WinList />
  {#if points.ofOthers.length > 0}<p class="soft">{outbox.ofOthers(points.ofOthers.length)}</p>{/if}
  {#if me}<Manage />{/if}
</Page>

<style>
  p {
    font-size: 0.8125rem;
  }
</style>
