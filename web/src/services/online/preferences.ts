import { forRatedGame } from '../../game/variants.ts';
import { personal } from '../identity/personal.ts';
import { identity } from '../identity/identity.svelte.ts';
import { chosenRules } from '../settings/chosen-rules.ts';
import { readPreferences, type Terms } from './records.ts';

type Preferences = ReturnType<typeof readPreferences>;

const store = personal<Preferences>({
  key: 'merels.online',
  read: readPreferences,
  initial: () => ({
    format: 1,
    name: '',
    muted: false,
    invitation: { clock: null, side: 'random', rated: false },
    seekRated: true,
  }),
});

/** What the player chose last time. */
export const preferences = (): Preferences => store.value;

/** What one tap on Invite proposes. */
export function usualTerms(): Terms {
  const { invitation } = preferences();
  return { ...invitation, rated: invitation.rated && !!identity.id };
}

export const rulesToPropose = (rated: boolean): string =>
  rated ? forRatedGame(chosenRules()) : chosenRules();

export function prefer(changes: Partial<Preferences>): void {
  store.update((before) => ({ ...before, ...changes }));
}
