<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Microscope from '@lucide/svelte/icons/microscope';
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount } from 'svelte';
  import { href, navigate } from '../app/router.svelte.ts';
  import { t as appText } from '../messages/app.ts';
  import { t } from '../messages/library.ts';
  import { onChange } from '../storage/changes.ts';
  import Button from '../ui/Button.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import DropZone from './DropZone.svelte';
  import GameList from './GameList.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { Library } from './library.svelte.ts';
  import Results from './Results.svelte';
  import { importedRow, playedRow } from './rows.ts';
  import type { Pile } from './shelf.ts';

  const library = new Library();
  const { shelf } = $derived(library);
  const size = (pile?: Pile<unknown>) => (pile ? pile.records.length + pile.damaged.length : 0);
  const anyGame = $derived(size(shelf?.played) + size(shelf?.imported) > 0);

  let dialog = $state(false);
  let text = $state('');

  onMount(() => {
    void library.refresh();
    return onChange(({ store }) => store !== 'wins' && void library.refresh());
  });

  function onimport(sources: Blob[]) {
    dialog = true;
    void library.import(sources);
  }

  function onclose() {
    library.importing?.stop();
    [dialog, text, library.importing] = [false, '', undefined];
  }
</script>

<DropZone onfiles={onimport} ontext={(brought) => onimport([new Blob([(text = brought)])])} />

<div class="page">
  <header>
    <h1>{t.title}</h1>
    <div class="tools card">
      <ToolButton icon={Upload} onclick={() => (dialog = true)}>{t.import}</ToolButton>
      <ToolButton icon={Download} disabled={!anyGame} onclick={() => library.exportAll()}>
        {t.exportAll}
      </ToolButton>
      <ToolButton icon={Microscope} onclick={() => navigate('analysis')}>
        {t.analysisBoard}
      </ToolButton>
    </div>
  </header>

  {#if shelf && !anyGame}
    <section class="empty card">
      <h2>{t.empty}</h2>
      <p class="soft">{t.emptyText}</p>
      <Button variant="primary" href={href('play')}>{appText.screens.play}</Button>
    </section>
  {/if}

  {#if shelf && size(shelf.played) > 0}
    <Results records={shelf.played.records} />
    <section>
      <h2>{t.played} <span class="soft">{size(shelf.played)}</span></h2>
      <GameList pile={shelf.played} rowOf={playedRow} ondelete={(id) => library.deletePlayed(id)} />
    </section>
  {/if}

  {#if shelf && size(shelf.imported) > 0}
    {const ids = $derived(shelf.imported.records.map(({ id }) => id))}
    <section>
      <h2>{t.imported} <span class="soft">{size(shelf.imported)}</span></h2>
      <GameList
        pile={shelf.imported}
        rowOf={importedRow}
        ondelete={(id) => library.deleteImported([id])}
      />
      {#if ids.length > 1}
        <Button variant="quiet" onclick={() => library.deleteImported(ids)}>{t.deleteAll}</Button>
      {/if}
    </section>
  {/if}
</div>

{#if dialog}<ImportDialog importing={library.importing} bind:text {onimport} {onclose} />{/if}

<style>
  .page,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .page {
    gap: 18px;
    max-width: 860px;
    margin: 0 auto;
    padding: clamp(8px, 3cqw, 32px) 10px 32px;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px;
  }

  h1 {
    flex: 99 1 200px;
    padding-left: 4px;
    font-size: 1.5rem;
  }

  h2 {
    padding-left: 4px;
    font-size: 1.0625rem;
  }

  h2 span {
    margin-left: 4px;
    font-weight: 500;
  }

  .tools {
    display: flex;
    flex: 1 1 330px;
    min-height: 54px;
  }

  .empty {
    justify-items: center;
    gap: 12px;
    padding: 36px 24px;
    text-align: center;
  }
</style>
