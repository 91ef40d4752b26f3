<!-- Makes the whole page take a dropped or pasted file or text. -->
<script lang="ts">
  import { t } from '../../shared/i18n/messages.svelte.ts';

  let { onfiles, ontext }: { onfiles: (files: File[]) => void; ontext: (text: string) => void } =
    $props();

  let hovering = $state(false);
  /** A link that is dragged within the page is no record. */
  let fromWithin = false;

  function take(event: Event, data: DataTransfer | null) {
    hovering = false;
    const files = [...(data?.files ?? [])];
    const text = data?.getData('text/plain') ?? '';
    const inField = event.target instanceof Element && event.target.closest('input, textarea');
    if (fromWithin || (files.length === 0 && (inField || !text.trim()))) return;
    event.preventDefault();
    if (files.length > 0) onfiles(files);
    else ontext(text);
  }

  function ondragover(event: DragEvent) {
    if (fromWithin) return;
    event.preventDefault();
    hovering = true;
  }
</script>

<svelte:document
  onpaste={(event) => take(event, event.clipboardData)}
  ondrop={(event) => take(event, event.dataTransfer)}
  {ondragover}
  ondragleave={({ relatedTarget }) => (hovering &&= relatedTarget !== null)}
  ondragstart={() => (fromWithin = true)}
  ondragend={() => (fromWithin = false)}
/>

{#if hovering}<p>{t.library.dropHere}</p>{/if}

<style>
  p {
    position: fixed;
    inset: 12px;
    z-index: 10;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: 20px;
    background: color-mix(in srgb, var(--accent-wash) 90%, transparent);
    font-size: 1.25rem;
    font-weight: 650;
    pointer-events: none;
  }
</style>
