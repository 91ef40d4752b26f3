<script lang="ts">
  import { nameRules } from '../../services/narration/rules.ts';
  import { labels } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { describeRecordFault } from '../../widgets/study/faults.ts';
  import {
    MOST_BYTES,
    MOST_GAMES,
    type GameImport,
    type Note,
    type StopReason,
  } from './game-import.svelte.ts';

  let { importing }: { importing: GameImport } = $props();

  const { running, progress, added, known, bad, unread, faults, stopReason } = $derived(importing);

  const notes = $derived(Object.entries(importing.notes) as [Note, number][]);
  const games = $derived([...new Set(importing.rules.map(nameRules))]);

  function describeStop(reason: StopReason): string {
    const words = t.library.stops[reason];
    return typeof words === 'string'
      ? words
      : words({ games: MOST_GAMES, megabytes: MOST_BYTES >> 20 });
  }
</script>

<div>
  {#if running}
    <progress value={progress} aria-label={t.library.importing}></progress>
  {:else}
    <p>
      <b>{t.library.added({ count: added })}</b>
      {known > 0 ? t.library.known({ count: known }) : ''}
    </p>
    {#if games.length > 0}<p>{t.library.otherRules({ games: labels(...games) })}</p>{/if}
    {#each notes as [note, count] (note)}<p>{t.library.notes[note]({ count })}</p>{/each}
    {#if unread > 0}<p class="soft">{t.library.variationsCut({ count: unread })}</p>{/if}
    {#if stopReason}<p class="bad">{describeStop(stopReason)}</p>{/if}
    {#if bad > 0}
      <ul class="bad">
        {#each faults as { file, fault }, index (index)}
          <li>
            {#if file}<bdi>{file}</bdi>{t.app.separator}{/if}{describeRecordFault(fault)}
          </li>
        {/each}
        {#if bad > faults.length}<li>
            {t.library.moreFaults({ count: bad - faults.length })}
          </li>{/if}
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
    padding-inline-start: 10px;
    border-inline-start: 3px solid var(--bad);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
