<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { api } from '../../api/client.ts';
  import { resultOf, type ApiResult } from '../../api/result.ts';
  import type { Me, Passkey } from '../../api/types.ts';
  import { describeFailure } from '../../services/identity/failures.ts';
  import { formatDate } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import ConfirmDialog from './ConfirmDialog.svelte';
  import { addPasskey, CAN_USE_PASSKEYS, removePasskey } from './passkeys.ts';

  let { me, onclose }: { me: Me; onclose: () => void } = $props();

  let listed = $state.raw<ApiResult<{ passkeys: Passkey[] }>>();
  let change = $state.raw<'add' | Passkey>();

  const passkeys = $derived(listed?.data?.passkeys ?? []);
  const isLastWayIn = $derived(!me.has_password && passkeys.length === 1);
  const day = (time: string) => formatDate(Date.parse(time));

  async function showList() {
    listed = await resultOf(api.GET('/api/v1/me/passkeys'));
    change = undefined;
  }

  void showList();
</script>

{#if change === 'add'}
  <ConfirmDialog
    title={t.passkeys.add}
    text={t.passkeys.addText}
    label={t.passkeys.add}
    submit={addPasskey}
    ondone={showList}
    {onclose}
  />
{:else if change}
  {const { id, label } = $derived(change)}
  <ConfirmDialog
    title={t.passkeys.removeTitle({ label })}
    text={t.passkeys.removeText}
    label={t.passkeys.remove}
    danger
    submit={(proof) => removePasskey(id, proof)}
    ondone={showList}
    {onclose}
  />
{:else}
  <Dialog title={t.passkeys.title} {onclose}>
    <p class="soft">{t.passkeys.what}</p>
    {#if listed?.failure}<p role="alert">{describeFailure(listed.failure)}</p>{/if}
    <ul>
      {#each passkeys as passkey (passkey.id)}
        <li>
          <span>
            <b><bdi>{passkey.label}</bdi></b>
            <small class="soft">
              {t.passkeys.dates({ added: day(passkey.created_at), used: day(passkey.used_at) })}
            </small>
          </span>
          {#if !isLastWayIn}
            <Button
              variant="quiet"
              icon={Trash}
              label={t.passkeys.removeTitle(passkey)}
              onclick={() => (change = passkey)}
            />
          {/if}
        </li>
      {/each}
    </ul>
    {#if isLastWayIn}<p class="soft">{t.failures.codes['last-way-in']}</p>{/if}
    {#if CAN_USE_PASSKEYS}
      <Button variant="primary" icon={Plus} onclick={() => (change = 'add')}>
        {t.passkeys.add}
      </Button>
    {/if}
  </Dialog>
{/if}

<style>
  ul {
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: var(--touch);
    padding: 4px 0;
  }

  span {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
