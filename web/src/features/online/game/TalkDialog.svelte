<!-- The set phrases. There is no free text, so there is nothing to moderate. -->
<script lang="ts">
  import type { Phrase } from '../../../api/types.ts';
  import { prefer, preferences } from '../../../services/online/preferences.ts';
  import { sendPhrase } from '../../../services/online/requests.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import Dialog from '../../../shared/ui/Dialog.svelte';
  import Segmented from '../../../shared/ui/Segmented.svelte';
  import type { OnlineController } from './online-controller.svelte.ts';

  let { online, onclose }: { online: OnlineController; onclose: () => void } = $props();

  const phrases: Record<Phrase, string> = $derived(t.online.phrases);

  function say(phrase: Phrase) {
    void online.ask((id) => sendPhrase(id, phrase));
    onclose();
  }
</script>

<Dialog title={t.online.talk.title} {onclose}>
  <div class="button-row">
    {#each Object.keys(phrases) as Phrase[] as phrase (phrase)}
      <Button onclick={() => say(phrase)}>{phrases[phrase]}</Button>
    {/each}
  </div>
  <Segmented
    legend={t.online.talk.theirs}
    options={[
      { value: false, label: t.online.talk.show },
      { value: true, label: t.online.talk.mute },
    ]}
    bind:value={() => preferences().muted, (muted) => prefer({ muted })}
  />
</Dialog>
