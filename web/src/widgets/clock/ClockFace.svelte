<!-- One side's time. -->
<script lang="ts">
  import { timeLeft, type Countdown } from '../../game/clock.ts';
  import { playSound } from '../../services/narration/sound.ts';
  import { describeTimeLeft } from '../../services/narration/time-control.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { announce } from '../../shared/ui/announcer.svelte.ts';
  import { now } from '../../shared/ui/now.ts';

  interface Props {
    time: Countdown;
    /** Of a person at this screen, who is warned when it runs low. */
    own: boolean;
  }

  let { time, own }: Props = $props();

  const LOW_MS = 20_000;

  const running = $derived(time.since !== undefined);
  const left = $derived(running ? timeLeft(time, now()) : time.ms);
  const low = $derived(left < LOW_MS);

  let wasLow: boolean | undefined;
  $effect(() => {
    if (low && wasLow === false && own && running) {
      playSound('hurry');
      announce(t.clock.low);
    }
    wasLow = low;
  });
</script>

<span class={{ running, low }} role="timer" aria-label={t.clock.left}>
  {describeTimeLeft(left)}
</span>

<style>
  span {
    display: block;
    min-width: 2.9em;
    padding: 0 0.3em;
    border-radius: 0.35em;
    background: var(--bg);
    color: var(--soft);
    font-variant-numeric: tabular-nums;
    font-weight: 680;
    text-align: center;
    white-space: nowrap;
  }

  .low {
    color: var(--bad);
  }

  .running {
    background: var(--accent);
    color: var(--on-accent);
  }

  .running.low {
    background: var(--bad);
  }
</style>
