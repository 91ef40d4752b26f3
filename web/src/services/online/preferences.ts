import { Persisted } from '../../storage/persisted.svelte.ts';
import { readPreferences } from './records.ts';

type Preferences = ReturnType<typeof readPreferences>;

const store = new Persisted<Preferences>({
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

export function prefer(changes: Partial<Preferences>): void {
  store.update((before) => ({ ...before, ...changes }));
}
