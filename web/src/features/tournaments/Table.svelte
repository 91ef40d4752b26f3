<!-- The look that pairings and standings share. It scales with the text around it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<div class="card table-frame"><table aria-label={label}>{@render children()}</table></div>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  table :global {
    th,
    td {
      padding: 0.5em 0.55em;
      font-weight: inherit;
      text-align: start;
    }

    thead th {
      color: var(--soft);
      font-size: 0.8em;
      font-weight: 600;
      padding-inline: 0.69em;
    }

    tbody tr {
      border-top: 1px solid var(--edge);
      break-inside: avoid;
    }

    bdi {
      overflow-wrap: anywhere;
    }

    .figure {
      width: 1px;
      text-align: center;
      white-space: nowrap;
    }

    .own {
      background: var(--accent-wash);
    }

    button,
    a {
      min-width: var(--touch);
      min-height: var(--touch);
      margin-block: -0.5em;
      color: var(--accent);
      font-weight: 600;
    }
  }
</style>
