import { identity } from '../../services/identity/identity.svelte.ts';
import { withAllMessages } from '../../shared/i18n/messages.svelte.ts';
import { redirect } from '../../shared/router/router.svelte.ts';
import { takeParameter } from '../../shared/router/parameter.ts';

/** Goes to the game that `?game=ID` names, and watches the player's games once they have any. */
export function startOnline(): void {
  const game = takeParameter('game');
  // A link at the end of a sentence often takes the full stop or the bracket with it.
  if (game !== null) redirect('online', /^\w*/.exec(game)?.[0]);
  $effect.root(() => {
    $effect(() => {
      if (!identity.playsOnline) return;
      // If it cannot be fetched, the games wait for the next visit.
      withAllMessages(import('./watch.svelte.ts')).then(
        ({ watchGames }) => watchGames(),
        () => undefined,
      );
    });
  });
}
