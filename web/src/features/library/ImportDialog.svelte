<!-- Takes files or a pasted record, and then shows how the import goes. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import type { GameImport } from './game-import.svelte.ts';
  import ImportReport from './ImportReport.svelte';

  interface Props {
    /** The latest import, once there is one. */
    importing: GameImport | undefined;
    text: string;
    onimport: (sources: Blob[]) => void;
    ontext: (text: string) => void;
    onclose: () => void;
  }

  let { importing, text = $bindable(), onimport, ontext, onclose }: Props = $props();

  let picker = $state<HTMLInputElement>();
  /** After an import that brought nothing, the text stays, to be put right. */
  const asking = $derived(!importing || (!importing.running && !importing.first));
  const single = $derived(
    importing && !importing.running && importing.added + importing.known <= 1,
  );

  function pick({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])];
    // Or else choosing the same file again would go unnoticed.
    currentTarget.value = '';
    if (files.length > 0) onimport(files);
  }
</script>

<Dialog title={t.library.importTitle} {onclose}>
  <div role="status">
    {#if importing}<ImportReport {importing} />{:else}<p class="soft">
        {t.library.importForms}
      </p>{/if}
  </div>
  {#if asking}
    <input type="file" multiple hidden bind:this={picker} onchange={pick} />
    <Button icon={FolderOpen} onclick={() => picker?.click()}>{t.library.chooseFile}</Button>
    <label class="soft">
      {t.library.orPaste}
      <textarea
        rows="5"
        dir="ltr"
        placeholder="1. d2 d6 2. f4 b4"
        spellcheck="false"
        autocapitalize="off"
        bind:value={text}></textarea>
    </label>
  {/if}
  {#snippet actions()}
    {#if single && importing?.first}
      <Button href={href('review', importing.first)}>{t.study.review}</Button>
    {/if}
    <!-- One button throughout, so that it keeps the focus. -->
    <Button
      variant="primary"
      disabled={asking && !text.trim()}
      onclick={() => (asking ? ontext(text) : importing?.running ? importing.stop() : onclose())}
    >
      {asking ? t.library.import : importing?.running ? t.app.cancel : t.library.done}
    </Button>
  {/snippet}
</Dialog>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    font-size: 0.8125rem;
    font-weight: 600;
  }
</style>
