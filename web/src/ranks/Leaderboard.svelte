<!-- One period's list: fresh if the server answers, and else the last one seen. -->
<script lang="ts">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { tick, untrack } from 'svelte';
  import { identity } from '../account/identity.svelte.ts';
  import { href } from '../app/router.svelte.ts';
  import { t as app } from '../messages/app.ts';
  import { describeFailure } from '../messages/failures.ts';
  import { t } from '../messages/ranks.ts';
  import Button from '../ui/Button.svelte';
  import { formatRelative } from '../ui/format.ts';
  import Notice from '../ui/Notice.svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import { profileHref } from './address.ts';
  import type { Period } from './list-record.ts';
  import { RankList } from './rank-list.svelte.ts';
  import RankTable from './RankTable.svelte';

  const AGE_TICK_MS = 10_000;

  let { period }: { period: Period } = $props();

  const list = $derived(new RankList(period));
  const standing = $derived(`${identity.signedInAs} ${identity.me?.points}`);
  let now = $state(Date.now());
  let root: HTMLElement;

  $effect(() => {
    // A sign-in or a win changes the list.
    void [list, standing];
    untrack(() => list.reload());
  });

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), AGE_TICK_MS);
    return () => clearInterval(timer);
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
        {list.seen ? t.stale(age(list.seen.time)) : describeFailure(list.failure)}
        {#snippet actions()}<Button onclick={() => list.reload()}>{t.retry}</Button>{/snippet}
      </Notice>
    </div>
  {/if}
  {#if list.seen?.entries.length}
    <RankTable label={t.periods[period]} entries={list.seen.entries} own={list.own} />
    {#if list.next}<Button onclick={more}>{t.more}</Button>{/if}
  {:else if list.seen}
    <div class="card empty">
      <Trophy size={36} strokeWidth={1.5} aria-hidden="true" />
      <p>{t.empty[period]}</p>
      <Button href={href('play')}>{app.backToGame}</Button>
    </div>
  {:else if !list.failure}
    <p class="card empty" role="status">{t.loading}</p>
  {/if}
  {#if period === 'week'}<small class="soft">{t.weekNote}</small>{/if}
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  .empty {
    display: grid;
    justify-items: center;
    gap: 12px;
    padding: 28px 24px;
    color: var(--soft);
    text-align: center;
  }

  small {
    text-align: center;
  }
</style>
