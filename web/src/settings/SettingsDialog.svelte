<script lang="ts">
  import { t } from '../messages/settings.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { CHOICES } from './choices.ts';
  import { settings } from './settings.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();

  const pieces = $derived(CHOICES.pieces.map((value) => ({ value, label: t.pieceThemes[value] })));
  const schemes = $derived(CHOICES.scheme.map((value) => ({ value, label: t.schemes[value] })));
  const languages = $derived([
    { value: 'auto', label: t.schemes.auto },
    { value: 'en', label: 'English', lang: 'en' },
    { value: 'de', label: 'Deutsch', lang: 'de' },
  ] as const);
  const onOff = $derived([
    { value: true, label: t.on },
    { value: false, label: t.off },
  ]);
</script>

<Dialog title={t.title} {onclose}>
  <Segmented legend={t.pieces} options={pieces} bind:value={settings.pieces} />
  <Segmented legend={t.scheme} options={schemes} bind:value={settings.scheme} />
  <Segmented legend={t.language} options={languages} bind:value={settings.language} />
  <div class="pair">
    <Segmented legend={t.sound} options={onOff} bind:value={settings.sound} />
    <Segmented legend={t.coordinates} options={onOff} bind:value={settings.coordinates} />
  </div>
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 16px;
  }
</style>
