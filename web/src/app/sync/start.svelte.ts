import { untrack } from 'svelte';
import { turnToPerson } from '../../services/current-game/current-game.ts';
import { identity } from '../../services/identity/identity.svelte.ts';
import { withAllMessages } from '../../shared/i18n/messages.svelte.ts';
import type { Person } from '../../storage/person.ts';

/** Follows whoever signs in or out after `person`, and fetches the code for sync once it is needed. */
export function followPerson(person: Person): void {
  $effect.root(() => {
    $effect(() => {
      if (person === identity.id) return;
      person = identity.id;
      untrack(turnToPerson);
    });
    $effect(() => {
      if (!identity.id && !identity.lapsed) return;
      // If it cannot be fetched, the records wait for the next visit.
      untrack(() => withAllMessages(import('./watch.svelte.ts'))).then(
        ({ watchAccount }) => watchAccount(),
        () => undefined,
      );
    });
  });
}
