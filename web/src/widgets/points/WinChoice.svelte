<!-- Guests' wins, each to be called one's own or not. All are ticked at first. -->
<script lang="ts">
  import type { WinRecord } from '../../game/win-record.ts';
  import { formatTime } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Tick from '../../shared/ui/Tick.svelte';
  import { levelPoints } from '../../shared/wasm/rules.ts';

  interface Props {
    legend: string;
    wins: readonly WinRecord[];
    /** The seeds of those that are not ticked. */
    unticked: string[];
  }

  let { legend, wins, unticked = $bindable() }: Props = $props();

  function tick(seed: string, ticked: boolean) {
    unticked = ticked ? unticked.filter((other) => other !== seed) : [...unticked, seed];
  }
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each wins as { seed, level, time } (seed)}
    <Tick bind:checked={() => !unticked.includes(seed), (ticked) => tick(seed, ticked)}>
      {t.wins.claimOne({
        level,
        time: formatTime(time),
        points: levelPoints(level),
      })}
    </Tick>
  {/each}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
    font-size: 0.875rem;
  }

  legend {
    padding: 0 0 4px;
    font-weight: 600;
  }
</style>
