<script lang="ts">
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Segmented from '../../shared/ui/Segmented.svelte';

  let { value = $bindable(), bare = false }: { value: boolean; bare?: boolean } = $props();
</script>

<Segmented
  legend={t.online.kindOfGame}
  options={[
    { value: false, label: t.online.casual },
    { value: true, label: t.online.rated },
  ]}
  {bare}
  bind:value
/>
