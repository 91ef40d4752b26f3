<!-- A time control: none, minutes with an increment, or days for each move. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TimeControl } from '../../game/time-control.ts';
  import { describeTimeControl } from '../../services/narration/time-control.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Segmented from '../../shared/ui/Segmented.svelte';
  import Slider from '../../shared/ui/Slider.svelte';

  let { value = $bindable() }: { value: TimeControl | null } = $props();

  const KINDS = ['none', 'minutes', 'days'] as const;
  const MINUTES = [1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120, 180];
  const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];
  const DAYS = [1, 2, 3, 5, 7, 10, 14];

  const first = untrack(() => value);
  let kind = $state<(typeof KINDS)[number]>(
    first ? ('days' in first ? 'days' : 'minutes') : 'none',
  );
  const times = $state({ seconds: 600, increment: 5, days: 3, ...first });

  $effect(() => {
    const { seconds, increment, days } = times;
    value = { none: null, minutes: { seconds, increment }, days: { days } }[kind];
  });
</script>

<div>
  <Segmented
    legend={t.clock.title}
    options={KINDS.map((value) => ({ value, label: t.clock.kinds[value] }))}
    bind:value={kind}
  />
  {#if kind === 'minutes'}
    <Slider
      label={t.clock.eachPlayer}
      steps={MINUTES.map((minutes) => minutes * 60)}
      describe={(seconds) => describeTimeControl({ seconds, increment: 0 })}
      bind:value={times.seconds}
    />
    <Slider
      label={t.clock.added}
      steps={INCREMENTS}
      describe={(seconds) => t.clock.seconds({ seconds })}
      bind:value={times.increment}
    />
  {:else if kind === 'days'}
    <Slider
      label={t.clock.eachMove}
      steps={DAYS}
      describe={(days) => t.clock.days({ days })}
      bind:value={times.days}
    />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
</style>
