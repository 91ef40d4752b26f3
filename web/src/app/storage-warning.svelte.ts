import { untrack } from 'svelte';
import { saving } from '../services/games/saving.svelte.ts';
import { t } from '../shared/i18n/messages.svelte.ts';
import { toasts } from '../shared/ui/toasts.svelte.ts';

const TOAST = 'storage';

/** Tells the player once when saving starts to fail, and takes it back when saving works again. */
export function warnWhenNotSaving(): void {
  $effect.root(() => {
    $effect(() => {
      const { problem } = saving;
      if (!problem) return;
      const text = untrack(() => t.storage.problems[problem]);
      toasts.show(text, { id: TOAST, tone: 'problem', sticky: true });
      return () => toasts.dismiss(TOAST);
    });
  });
}
