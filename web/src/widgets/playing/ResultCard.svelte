<!-- The result, in place of the status, so that the final position stays in view. -->
<script lang="ts">
  import Equal from '@lucide/svelte/icons/equal';
  import type { Snippet } from 'svelte';
  import Man from '../../board/Man.svelte';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import type { Side } from '../../shared/wasm/rules.ts';

  interface Props {
    winner: Side | null;
    headline: string;
    reason: string;
    /** What it has earned. */
    children: Snippet;
  }

  let { winner, headline, reason, children }: Props = $props();
</script>

<div class="result card">
  <span class="emblem">
    {#if winner}<Man side={winner} size="30px" />{:else}<Equal size={28} aria-hidden="true" />{/if}
  </span>
  <div class="words">
    <h2>{headline}</h2>
    <p><span class="visually-hidden">{t.play.gameOver}</span> {reason}</p>
  </div>
  {@render children()}
</div>

<style>
  .result {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 4px 10px;
    padding: 1px 6px 1px 12px;
    border-color: var(--accent);
    background: var(--accent-wash);
    animation: arrive 420ms var(--ease);
  }

  .emblem {
    display: flex;
    color: var(--accent);
  }

  .words {
    flex: 1 1 7rem;
  }

  h2 {
    font-size: 1.0625rem;
  }

  p {
    font-size: 0.8125rem;
    line-height: 1.15;
  }

  @container column (max-width: 18.7rem) {
    .emblem {
      display: none;
    }
  }

  @container column (min-width: 31.25rem) {
    .result {
      gap: 14px;
      padding: 0 10px 0 16px;
    }

    h2 {
      font-size: 1.375rem;
    }

    .words p {
      font-size: 0.9375rem;
    }
  }

  @keyframes arrive {
    from {
      scale: 0.9;
    }

    60% {
      scale: 1.02;
    }
  }
</style>
