<!-- Where the player's games and progress are kept, and a file to keep them in. -->
<script lang="ts">
  import CloudAlert from '@lucide/svelte/icons/cloud-alert';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Save from '@lucide/svelte/icons/save';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { sync } from '../../services/sync/sync.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Notice from '../../shared/ui/Notice.svelte';
  import ActionRow from './ActionRow.svelte';
  import { restoreBackup, saveBackup } from './progress.ts';

  const MEBIBYTE = 1024 * 1024;

  let picker: HTMLInputElement;

  const sent = $derived(typeof sync.outcome === 'object' && !sync.outcome.failure && sync.outcome);

  function status(): string {
    if (!identity.id) return t.sync.onDevice;
    if (sync.outcome === undefined) return t.sync.underWay;
    if (!sent) return sync.outcome === 'no-storage' ? t.sync.noStorage : t.sync.waiting;
    const used = Math.ceil((sent.usedBytes / MEBIBYTE) * 10) / 10;
    return t.sync.saved({ used, quota: sent.quotaBytes / MEBIBYTE });
  }

  async function pick() {
    const [file] = picker.files ?? [];
    if (file) await restoreBackup(file);
    // Or choosing the same file again would be no change.
    picker.value = '';
  }
</script>

<h2>{t.sync.title}</h2>
<p class="soft" role="status">{status()}</p>
{#if sent && sent.left.length > 0}
  <Notice icon={CloudAlert} tone="warn">{t.sync.full({ count: sent.left.length })}</Notice>
{/if}
<input type="file" hidden bind:this={picker} onchange={pick} />
<div class="card">
  <ActionRow
    icon={Save}
    label={t.sync.backup.save}
    note={t.sync.backup.private}
    onclick={saveBackup}
  />
  <ActionRow icon={FolderOpen} label={t.sync.backup.restore} onclick={() => picker.click()} />
</div>
