<script lang="ts">
  import { t } from '../i18n/messages.svelte.ts';
  import Button from './Button.svelte';
  import { asking } from './confirm.svelte.ts';
  import Dialog from './Dialog.svelte';

  const answer = (agreed: boolean) => () => asking.open?.answer(agreed);
</script>

{#if asking.open}
  {const { title, text, yes, no, danger } = $derived(asking.open)}
  {#key asking.open}<Dialog {title} onclose={answer(false)}>
      <p class="soft">{text}</p>
      {#snippet actions()}
        <Button onclick={answer(false)}>{no ?? t.app.cancel}</Button>
        <Button variant={danger ? 'danger' : 'primary'} onclick={answer(true)}>{yes}</Button>
      {/snippet}
    </Dialog>{/key}
{/if}
