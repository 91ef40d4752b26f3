<!-- One period's list: fresh if the server answers, and else the last one seen. -->
<script lang="ts" module>
  const places = placeMemory<RankList>();
</script>

<script lang="ts">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { tick, untrack } from 'svelte';
  import type { Entry } from '../../api/types.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { formatNumber, formatRelative } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { placeMemory } from '../../shared/router/place.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Notice from '../../shared/ui/Notice.svelte';
  import { toasts } from '../../shared/ui/toasts.svelte.ts';
  import { RANKED_LEVELS } from '../../shared/wasm/rules.ts';
  import { describeFailure } from '../../services/identity/failures.ts';
  import { profileHref } from '../../widgets/points/profile-address.ts';
  import EmptyList from './EmptyList.svelte';
  import type { Period } from './list-record.ts';
  import { RankList } from './rank-list.svelte.ts';
  import RankTable from './RankTable.svelte';

  const AGE_TICK_MS = 10_000;
  /** An answer that comes sooner needs no word. */
  const SLOW_MS = 1000;

  let { period }: { period: Period } = $props();

  const list = (places().saved ??= new RankList(untrack(() => period)));
  const standing = $derived(`${identity.id} ${identity.me?.points}`);
  let now = $state(Date.now());
  let slow = $state(false);
  let root: HTMLElement;

  $effect(() => {
    // A sign-in or a win changes the list.
    void standing;
    untrack(() => list.reload());
  });

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), AGE_TICK_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    const timer = list.reloading ? setTimeout(() => (slow = true), SLOW_MS) : undefined;
    return () => {
      clearTimeout(timer);
      slow = false;
    };
  });

  const age = (time: number) => formatRelative(Math.min((time - now) / 1000, -1));

  async function more() {
    const first = await list.more();
    if (list.failure) toasts.show(describeFailure(list.failure), { tone: 'problem' });
    await tick();
    if (first)
      root.querySelector<HTMLElement>(`a[href="${CSS.escape(profileHref(first.name))}"]`)?.focus();
  }
</script>

<svelte:window ononline={() => list.reload()} />

<div class="list" bind:this={root}>
  {#if list.failure}
    <div role="status">
      <Notice icon={CloudOff} tone="warn">
        {list.seen ? t.ranks.stale({ age: age(list.seen.time) }) : describeFailure(list.failure)}
        {#snippet actions()}<Button onclick={() => list.reload()}>{t.ranks.retry}</Button>{/snippet}
      </Notice>
    </div>
  {:else if slow && list.seen?.entries.length}
    <p class="soft" role="status">{t.ranks.updating({ age: age(list.seen.time) })}</p>
  {/if}
  {#if list.seen?.entries.length}
    <RankTable
      label={t.ranks.periods[period]}
      entries={list.seen.entries}
      own={list.own}
      details={RANKED_LEVELS.map((level) => ({
        title: t.game.opponents[level],
        label: t.ranks.winsAgainst({ level }),
        text: ({ wins }: Entry) => formatNumber(wins[level]),
      }))}
      score={{ title: t.ranks.points, text: ({ points }) => formatNumber(points) }}
    />
    {#if list.next}<Button onclick={more}>{t.ranks.more}</Button>{/if}
  {:else if list.seen && !list.reloading}
    <EmptyList icon={Trophy} text={t.ranks.empty[period]}>
      <Button href={href('play')}>{t.app.backToGame}</Button>
    </EmptyList>
  {:else if !list.failure}
    <EmptyList text={t.ranks.loading} />
  {/if}
  {#if period === 'week'}<small class="soft">{t.ranks.weekNote}</small>{/if}
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  small {
    text-align: center;
  }
</style>
