<!-- The points of a win at Game over, leading to where they are explained. -->
<script lang="ts">
  import { identity } from '../account/identity.svelte.ts';
  import { href } from '../app/router.svelte.ts';
  import { t } from '../messages/points.ts';
  import type { WinRecord } from '../storage/win-record.ts';
  import { levelPoints } from '../wasm/rules.ts';
  import { points } from './points.svelte.ts';
  import WinState, { stateOf } from './WinState.svelte';

  let { earned }: { earned: WinRecord } = $props();

  const win = $derived(points.find(earned.seed) ?? earned);
  const refused = $derived(stateOf(win) === 'refused');
</script>

<a href={href('account')} class={{ refused }}>
  <span><b>{refused ? 0 : `+${levelPoints(win.level)}`}</b> {t.points}</span>
  {#if !identity.noApi}<WinState {win} />{/if}
</a>

<style>
  a {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    min-height: var(--touch);
    padding: 2px 6px 3px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.6875rem;
    line-height: 1.1;
    text-decoration: none;
  }

  b {
    font-size: 1.0625rem;
  }

  .refused {
    background: var(--bad);
  }

  /* The result beside it needs the width. */
  @container status (max-width: 399px) {
    span {
      display: grid;
      justify-items: center;
    }

    b {
      line-height: 1;
    }
  }
</style>
