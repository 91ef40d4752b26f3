// Keeps the account in step, and says on any screen why games that were here are out of sight.

import { untrack } from 'svelte';
import { guestProgress } from '../../services/belongings/guest-progress.svelte.ts';
import { identity } from '../../services/identity/identity.svelte.ts';
import { sync } from '../../services/sync/sync.svelte.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { currentRoute, navigate } from '../../shared/router/router.svelte.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { offerArrivals } from './arrivals.ts';

const TOAST = 'account';
let watching = false;

export function watchAccount(): void {
  if (watching) return;
  watching = true;
  offerArrivals();
  sync.follow();
  $effect.root(() => {
    // The account's own screen says both, and once is enough.
    let hasSeen = $state(false);
    $effect(() => {
      hasSeen = false;
      if (identity.id) untrack(() => void guestProgress.look());
    });
    $effect(() => void (hasSeen ||= currentRoute().screen === 'account'));
    const isUnclaimed = $derived(!!identity.id && !!guestProgress.found && !guestProgress.declined);
    const lapsed = $derived(identity.lapsed?.name);
    $effect(() => {
      if (hasSeen || (!lapsed && !isUnclaimed)) return;
      const [text, label, path] = lapsed
        ? [t.sync.lapsed({ name: lapsed }), t.account.signIn, 'sign-in']
        : [t.sync.claim.news, t.sync.claim.show, ''];
      const action = { label, run: () => navigate('account', path) };
      toasts.show(text, { id: TOAST, sticky: true, action });
      return () => toasts.dismiss(TOAST);
    });
  });
}
