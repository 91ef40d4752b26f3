<!-- Under a new password: offers a good one, and warns of a poor one. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import { isGuessable, suggestPassphrase } from './passphrase.ts';

  const TYPING_PAUSE_MS = 250;

  interface Props {
    /** Empty while it is too short to be taken. */
    password: string;
    nameOf: () => string;
    onsuggest: (passphrase: string) => void;
  }

  let { password, nameOf, onsuggest }: Props = $props();

  let suggested = $state<string>();
  let guessable = $state<string>();

  $effect(() => {
    const typed = password;
    if (!typed || typed === suggested) return;
    const check = async () =>
      (guessable = (await isGuessable(typed, nameOf())) ? typed : undefined);
    const timer = setTimeout(check, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div>
  <Button icon={Dices} onclick={() => onsuggest((suggested = suggestPassphrase()))}>
    {t.account.suggest}
  </Button>
  <span role="status" class={password === guessable ? 'warn' : 'soft'}>
    {password === suggested
      ? t.account.writeItDown
      : password === guessable
        ? t.account.guessable
        : ''}
  </span>
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 6px;
    margin-top: 4px;
    font-size: 0.875rem;
  }

  .warn {
    color: var(--bad);
    font-weight: 600;
  }
</style>
