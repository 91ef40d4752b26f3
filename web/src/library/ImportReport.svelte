<script lang="ts">
  import { describeRecordFault } from '../messages/faults.ts';
  import { t } from '../messages/library.ts';
  import { MOST_BYTES, MOST_GAMES, type Importing } from './importing.svelte.ts';

  let { importing }: { importing: Importing } = $props();

  const { running, progress, added, known, bad, variations, faults, halt } = $derived(importing);
</script>

<div>
  {#if running}
    <progress value={progress} aria-label={t.importing}></progress>
  {:else}
    <p><b>{t.added(added)}</b> {known > 0 ? t.known(known) : ''}</p>
    {#if variations > 0}<p class="soft">{t.variationsLeftOut}</p>{/if}
    {#if halt}<p class="bad">{t.halts[halt](MOST_GAMES, MOST_BYTES >> 20)}</p>{/if}
    {#if bad > 0}
      <ul class="bad">
        {#each faults as { file, fault }, index (index)}
          <li>
            {#if file}<bdi>{file}</bdi> ·
            {/if}{describeRecordFault(fault)}
          </li>
        {/each}
        {#if bad > faults.length}<li>{t.moreFaults(bad - faults.length)}</li>{/if}
      </ul>
    {/if}
  {/if}
</div>

<style>
  div,
  ul {
    display: grid;
    gap: 8px;
    padding: 0;
    list-style: none;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .bad {
    padding-left: 10px;
    border-left: 3px solid var(--bad);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
