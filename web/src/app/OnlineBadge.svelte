<!-- In the corner of the way to Play: the games that wait for the player, or that a search goes on. -->
<script lang="ts">
  import { onlineSummary } from '../services/online/summary.svelte.ts';
  import { formatNumber } from '../shared/i18n/format.ts';
</script>

{#if onlineSummary.turns > 0 || onlineSummary.seeking}
  <span
    aria-hidden="true"
    data-badge={onlineSummary.turns ? formatNumber(onlineSummary.turns) : '…'}
  ></span>
{/if}

<style>
  span::after {
    content: attr(data-badge);
    position: absolute;
    inset: var(--badge-inset, 2px 0 auto auto);
    min-width: 17px;
    padding: 0 4px;
    border-radius: 9px;
    background: var(--bad);
    color: var(--on-accent);
    font-size: 11px;
    font-weight: 700;
    line-height: 17px;
    text-align: center;
    pointer-events: none;
  }

  span {
    display: contents;
  }
</style>
