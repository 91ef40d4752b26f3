<!-- What stands between the player's wins and the leaderboard, and what can be done about it. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Trophy from '@lucide/svelte/icons/trophy';
  import UserRound from '@lucide/svelte/icons/user-round';
  import { identity } from '../account/identity.svelte.ts';
  import { href } from '../app/router.svelte.ts';
  import { t as account } from '../messages/account.ts';
  import { t } from '../messages/outbox.ts';
  import { describeDamage } from '../messages/storage.ts';
  import type { WinRecord } from '../storage/win-record.ts';
  import Button from '../ui/Button.svelte';
  import { formatNumber } from '../ui/format.ts';
  import Notice from '../ui/Notice.svelte';
  import { points, pointsOf } from './points.svelte.ts';
  import { outbox, syncNow } from './sync.svelte.ts';

  const worth = (wins: WinRecord[]) => formatNumber(pointsOf(wins));
  const reasonFor = (win: WinRecord) => outbox.reasonFor(win);
  const reasons = $derived([...new Set(points.waiting.map(reasonFor))]);
</script>

{#if identity.noApi}
  <Notice icon={Smartphone}><b>{t.onDeviceTitle}.</b> {t.onDevice}</Notice>
{:else if !identity.id}
  {const waiting = $derived(points.waiting.length > 0)}
  <Notice icon={waiting ? Clock : Trophy}>
    {waiting ? t.guestWaiting(worth(points.waiting)) : t.invite}
    {#snippet actions()}
      <Button variant="primary" href={href('account', 'sign-up')}>{account.signUp}</Button>
      <Button href={href('account', 'sign-in')}>{account.signIn}</Button>
    {/snippet}
  </Notice>
{:else if identity.lapsed}
  <Notice icon={Clock} tone="warn">
    {t.lapsed}
    {#snippet actions()}
      <Button variant="primary" href={href('account', 'sign-in')}>{account.signIn}</Button>
    {/snippet}
  </Notice>
{:else}
  {#each reasons as reason (reason)}
    {const wins = $derived(points.waiting.filter((win) => reasonFor(win) === reason))}
    {#snippet retry()}<Button onclick={syncNow}>{t.sendNow}</Button>{/snippet}
    <Notice icon={Clock} tone="warn" actions={reason === 'unreachable' ? retry : undefined}>
      <b>{t.pointsWaiting(worth(wins))}</b>
      {reason ? t.delays[reason] : t.sending}
    </Notice>
  {/each}
  {#if points.unclaimed.length > 0}
    <Notice icon={UserRound}>
      {t.unclaimed(points.unclaimed.length, worth(points.unclaimed))}
      {#snippet actions()}
        <Button onclick={() => points.amend(points.unclaimed, { owner: identity.id })}>
          {t.claim}
        </Button>
      {/snippet}
    </Notice>
  {/if}
{/if}
{#if points.damages.length > 0}
  <Notice icon={TriangleAlert} tone="warn">
    <b>{t.unreadable(points.damages.length)}</b>
    {[...new Set(points.damages.map(describeDamage))].join(' ')}
  </Notice>
{/if}
