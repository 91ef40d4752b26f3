<!-- The way to Ranks from every screen, showing the player's points and those that wait. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { identity } from '../services/identity/identity.svelte.ts';
  import { points, pointsOf } from '../services/points/points.svelte.ts';
  import { formatNumber } from '../shared/i18n/format.ts';
  import { t } from '../shared/i18n/messages.svelte.ts';
  import Rich from '../shared/i18n/Rich.svelte';
  import { href } from '../shared/router/router.svelte.ts';

  const waiting = $derived(pointsOf(points.waiting));
  const total = $derived(identity.me?.points ?? waiting);
  const waits = $derived(waiting > 0 && !identity.noApi);
  /** It begins with the visible text, for those who steer by voice. */
  const label = $derived.by(() => {
    if (!waits) return t.points.link.total({ points: total });
    if (identity.me) return t.points.link.both({ points: total, waiting });
    return t.points.link.waiting({ points: total });
  });
</script>

<a href={href('ranks')} aria-label={label}>
  {#key total}
    <span class="pill">
      <Trophy size={16} aria-hidden="true" />
      <span class="words">
        <small>{t.app.screens.ranks}</small>
        <span class="total">
          {#if waits && identity.me}
            <b>{formatNumber(total)}</b>
            <span class="waiting">{t.points.moreWaiting({ points: waiting })}</span>
          {:else}
            <span><Rich text={t.points.total({ points: total })} /></span>
            {#if waits}<span class="waiting"><Clock size={11} aria-hidden="true" /></span>{/if}
          {/if}
        </span>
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

  .total,
  .waiting {
    display: flex;
    align-items: center;
    gap: 0 3px;
  }

  .total {
    flex-direction: var(--pill-direction, row);
    font-size: 0.6875rem;
    text-align: center;
  }

  .total :global(b) {
    font-size: 0.875rem;
  }

  .waiting {
    gap: 1px;
    color: var(--warn);
    font-size: 0.6875rem;
  }

  @media (max-width: 24em) {
    .pill > :global(svg) {
      display: none;
    }
  }

  /* In the rail of a phone on its side, it is as narrow as its words allow. */
  @media (orientation: landscape) and (max-height: 520px) {
    .pill {
      width: min-content;
      min-width: var(--touch);
      padding-inline: 2px;
    }

    small,
    .total {
      font-size: 0.5625rem;
    }
  }

  @keyframes pop {
    40% {
      scale: 1.12;
    }
  }
</style>
