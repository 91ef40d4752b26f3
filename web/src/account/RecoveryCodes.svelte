<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import { t } from '../messages/account.ts';
  import { announce } from '../ui/announcer.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { saveFile } from '../ui/save-file.ts';
  import { toasts } from '../ui/toasts.svelte.ts';

  let { name, codes, ondone }: { name: string; codes: string[]; ondone: () => void } = $props();

  let copied = $state(false);
  const text = $derived([t.codesHeading(name, location.host), '', ...codes, ''].join('\n'));
  const download = () => saveFile('merels-recovery-codes.txt', 'text/plain', text);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      copied = true;
      announce(t.copied);
    } catch {
      toasts.show(t.copyFailed, { tone: 'problem' });
    }
  }
</script>

<Page title={t.codesTitle} lead={t.codesLead} width="narrow">
  <ul class="card" translate="no">
    {#each codes as code (code)}<li><code>{code}</code></li>{/each}
  </ul>
  <div>
    <Button icon={Download} onclick={download}>{t.download}</Button>
    <!-- Plain HTTP has no clipboard. -->
    {#if navigator.clipboard}
      <Button icon={copied ? Check : Copy} onclick={copy}>{copied ? t.copied : t.copy}</Button>
    {/if}
  </div>
  <Button variant="primary" onclick={ondone}>{t.codesSaved}</Button>
</Page>

<style>
  ul {
    padding: 12px;
    list-style: none;
    text-align: center;
  }

  code {
    font-family: ui-monospace, 'SF Mono', Menlo, Consolas, monospace;
    font-size: 1rem;
    line-height: 1.6;
  }

  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }
</style>
