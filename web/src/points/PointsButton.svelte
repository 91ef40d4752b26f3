<!-- The way to Ranks from every screen, showing the player's points and those that wait. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { identity } from '../account/identity.svelte.ts';
  import { href } from '../app/router.svelte.ts';
  import { t as app } from '../messages/app.ts';
  import { t } from '../messages/points.ts';
  import { formatNumber } from '../ui/format.ts';
  import { points, pointsOf } from './points.svelte.ts';

  const waiting = $derived(pointsOf(points.waiting));
  const total = $derived(formatNumber(identity.me?.points ?? waiting));
  const waits = $derived(waiting > 0 && !identity.noApi);
  /** It begins with the visible text, for those who steer by voice. */
  const label = $derived.by(() => {
    if (!waits) return t.total(total);
    if (identity.me) return t.withWaiting(total, formatNumber(waiting));
    return `${t.total(total)} ${t.states.waiting}`;
  });
</script>

<a href={href('ranks')} aria-label="{app.screens.ranks}, {label}" title={label}>
  {#key total}
    <span class="pill">
      <Trophy size={16} aria-hidden="true" />
      <span class="words">
        <small>{app.screens.ranks}</small>
        <b>
          {total}
          {#if waits}
            <span class="waiting">
              {#if identity.me}+{formatNumber(waiting)}{/if}<Clock size={11} aria-hidden="true" />
            </span>
          {/if}
        </b>
      </span>
    </span>
  {/key}
</a>

<style>
  a {
    display: grid;
    flex: none;
    place-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius-small);
    text-decoration: none;
  }

  .pill {
    display: flex;
    flex-direction: var(--pill-direction, row);
    align-items: center;
    gap: 2px 6px;
    padding: var(--pill-padding, 4px 10px 4px 9px);
    border-radius: 12px;
    background: var(--accent-wash);
    line-height: 1.1;
    animation: pop 400ms var(--ease);
  }

  .words {
    display: grid;
    justify-items: center;
  }

  small {
    font-size: 0.6875rem;
    font-weight: 600;
  }

  b,
  .waiting {
    display: flex;
    align-items: center;
    gap: 0 3px;
  }

  b {
    flex-direction: var(--pill-direction, row);
    font-size: 0.875rem;
  }

  .waiting {
    gap: 1px;
    color: var(--warn);
    font-size: 0.6875rem;
  }

  /* In the rail of a phone on its side, it is no wider than the other buttons. */
  @media (orientation: landscape) and (max-height: 520px) {
    .pill {
      width: var(--touch);
      padding-inline: 0;
    }

    small {
      font-size: 0.5625rem;
    }
  }

  @keyframes pop {
    40% {
      scale: 1.12;
    }
  }
</style>
