<!-- Whose turn it is, that side's phase, and what to do now. -->
<script lang="ts">
  import { t as words } from '../messages/game.ts';
  import { t } from '../messages/play.ts';
  import Button from '../ui/Button.svelte';
  import { session } from './open-session.ts';
  import { statusOf } from './status.ts';
  import type { Table } from './table.svelte.ts';

  let { table }: { table: Table } = $props();

  const PHASES = ['placing', 'moving', 'flying'] as const;
  const status = $derived(statusOf(table, session.computer));
  const phase = $derived(table.position[table.position.turn].phase);
</script>

<div class="bar">
  <h2>{status.headline}</h2>
  {#if session.computer.failure}
    <div class="end">
      <Button variant="primary" onclick={() => session.wakeComputer()}>{t.tryAgain}</Button>
    </div>
  {:else}
    <p class="end phases">
      {#each PHASES as name (name)}
        <span class={{ now: name === phase }} aria-hidden={name !== phase}>
          {words.phases[name]}
        </span>
      {/each}
    </p>
  {/if}
  {#key table.input?.refused}<p class={['line', status.tone]}>{status.line}</p>{/key}
</div>

<style>
  .bar {
    display: grid;
    grid-template: 'headline end' auto 'line line' auto / 1fr auto;
    align-items: center;
    align-content: center;
    gap: 0 8px;
    height: 100%;
    padding: 0 4px;
  }

  h2 {
    grid-area: headline;
    font-size: 1.0625rem;
  }

  .end {
    grid-area: end;
  }

  .line {
    grid-area: line;
    color: var(--soft);
    font-size: 0.875rem;
    line-height: 1.2;
  }

  .refusal {
    color: var(--bad);
    animation: nudge 240ms var(--ease);
  }

  .news {
    color: var(--accent);
  }

  .phases {
    display: flex;
    color: var(--soft);
    font-size: 0.75rem;
    font-weight: 650;
    line-height: 22px;
  }

  span {
    display: none;
    padding: 0 11px;
    border-radius: 99px;
  }

  .now {
    display: block;
    background: var(--accent);
    color: var(--on-accent);
  }

  @container status (min-width: 500px) {
    .bar {
      row-gap: 2px;
    }

    h2 {
      font-size: 1.375rem;
    }

    .line {
      font-size: 0.9375rem;
    }

    .phases {
      font-size: 0.8125rem;
      line-height: 26px;
    }

    span {
      display: block;
    }
  }

  @keyframes nudge {
    30% {
      translate: 4px;
    }
  }
</style>
