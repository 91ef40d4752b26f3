<!-- What stands between the player's wins and the leaderboard, and what can be done about it. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { WinRecord } from '../../game/win-record.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { becomeGuest } from '../../services/identity/session.ts';
  import { describeDamage } from '../../services/narration/damage.ts';
  import { points, pointsOf } from '../../services/points/points.svelte.ts';
  import { outbox, syncNow } from '../../services/points/sync.svelte.ts';
  import { sentences } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Rich from '../../shared/i18n/Rich.svelte';
  import { href } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Notice from '../../shared/ui/Notice.svelte';
  import ClaimNotice from './ClaimNotice.svelte';
  import StorageCaution from './StorageCaution.svelte';

  /** `full` adds what only the account's own page has room for. */
  let { full = false }: { full?: boolean } = $props();

  const reasonFor = (win: WinRecord) => outbox.reasonFor(win);
  const reasons = $derived([...new Set(points.waiting.map(reasonFor))]);
  const waiting = $derived(pointsOf(points.waiting));
</script>

{#if identity.lapsed}
  <Notice icon={Clock} tone="warn">
    {t.wins.lapsed({ name: identity.lapsed.name })}
    {#snippet actions()}
      <Button variant="primary" href={href('account', 'sign-in')}>{t.account.signIn}</Button>
      <Button onclick={becomeGuest}>{t.wins.stayGuest}</Button>
    {/snippet}
  </Notice>
{/if}
{#if identity.noApi}
  <Notice icon={Smartphone}><Rich text={t.wins.onDevice()} /></Notice>
{:else if identity.id}
  {#each reasons as reason (reason)}
    {const wins = $derived(points.waiting.filter((win) => reasonFor(win) === reason))}
    {#snippet retry()}<Button onclick={syncNow}>{t.wins.sendNow}</Button>{/snippet}
    <Notice icon={Clock} tone="warn" actions={reason === 'unreachable' ? retry : undefined}>
      <b>{t.wins.pointsWaiting({ points: pointsOf(wins) })}</b>
      {reason ? t.wins.delays[reason] : t.wins.sending}
    </Notice>
  {/each}
  <ClaimNotice account={identity.id} revisable={full} />
{:else if waiting > 0 || !identity.lapsed}
  <Notice icon={waiting > 0 ? Clock : Trophy}>
    {waiting > 0 ? t.wins.guestWaiting({ points: waiting }) : t.wins.invite}
    {#snippet actions()}
      <Button variant="primary" href={href('account', 'sign-up')}>{t.account.signUp}</Button>
      {#if !identity.lapsed}<Button href={href('account', 'sign-in')}>
          {t.account.signIn}
        </Button>{/if}
    {/snippet}
  </Notice>
{/if}
{#if !identity.id && waiting > 0}<StorageCaution />{/if}
{#if points.damages.length > 0}
  <Notice icon={TriangleAlert} tone="warn">
    <b>{t.wins.unreadable({ wins: points.damages.length })}</b>
    {sentences(...new Set(points.damages.map(describeDamage)))}
  </Notice>
{/if}
