<!-- Tells a proof from a guess, in a word. -->
<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { t } from '../../shared/i18n/messages.svelte.ts';

  let { proven }: { proven: boolean } = $props();
</script>

<span class={{ proven }} title={proven ? t.study.provenMeans : t.study.estimateMeans}>
  {#if proven}<ShieldCheck size={13} aria-hidden="true" />{/if}
  {proven ? t.study.proven : t.study.estimate}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 3px;
    padding: 0 7px;
    border: 1px dashed currentColor;
    border-radius: 99px;
    color: var(--soft);
    font-size: 0.6875rem;
    font-weight: 600;
    line-height: 1.6;
  }

  .proven {
    border-style: solid;
    color: var(--accent);
  }
</style>
