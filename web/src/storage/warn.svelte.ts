import { untrack } from 'svelte';
import { t } from '../messages/storage.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { saving } from './saving.svelte.ts';

const TOAST = 'storage';

/** Tells the player once when saving starts to fail, and takes it back when saving works again. */
export function warnWhenNotSaving(): void {
  $effect.root(() => {
    $effect(() => {
      const { problem } = saving;
      if (!problem) return;
      const text = untrack(() => t.problems[problem]);
      toasts.show(text, { id: TOAST, tone: 'problem', sticky: true });
      return () => toasts.dismiss(TOAST);
    });
  });
}
