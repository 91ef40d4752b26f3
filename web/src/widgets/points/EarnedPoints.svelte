<!-- The points of a win at Game over, leading to where they are explained. -->
<script lang="ts">
  import type { WinRecord } from '../../game/win-record.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { points } from '../../services/points/points.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Rich from '../../shared/i18n/Rich.svelte';
  import { href } from '../../shared/router/router.svelte.ts';
  import { levelPoints } from '../../shared/wasm/rules.ts';
  import WinState, { stateOf } from './WinState.svelte';

  let { earned }: { earned: WinRecord } = $props();

  const win = $derived(points.find(earned.seed) ?? earned);
  const refused = $derived(stateOf(win) === 'refused');
</script>

<a href={href('account')} class={{ refused }}>
  <span>
    <Rich
      text={refused
        ? t.points.total({ points: 0 })
        : t.points.earned({ points: levelPoints(win.level) })}
    />
  </span>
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

  a :global(b) {
    font-size: 1.0625rem;
  }

  .refused {
    background: var(--bad);
  }

  /* The result beside it needs the width. */
  @container column (max-width: 25rem) {
    span {
      display: grid;
      justify-items: center;
    }

    a :global(b) {
      line-height: 1;
    }
  }
</style>
