import type { GameRecord } from '../../game/game-record.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { adaptiveStep } from '../../shared/wasm/rules.ts';
import { personal } from '../identity/personal.ts';
import { afterGame, fresh, readAdaptiveRecord } from './adaptive-record.ts';

export const adaptiveStore = personal({
  key: 'merels.adaptive',
  read: readAdaptiveRecord,
  initial: fresh,
  onproblem({ kind }) {
    // The game that it learnt from was not saved either, and the player is told of that.
    if (kind === 'not-saved') return;
    const text = kind === 'later-release' ? t.adaptive.laterRelease : t.adaptive.damaged;
    toasts.show(text, { tone: 'problem' });
  },
});

/** What Adaptive knows of whoever plays now. A game keeps the profile that it began with. */
export const adaptiveProfile = (): string => adaptiveStore.value.profile;

/** Lets a finished game count, and says how that moved the strength. Nothing if it does not count. */
export function learnFrom(game: GameRecord): GameRecord['adapted'] {
  if (game.opponent !== 'adaptive') return undefined;
  const before = adaptiveStore.latest();
  const after = afterGame(before, game);
  if (after === before) return undefined;
  adaptiveStore.set(after);
  return { from: adaptiveStep(before.profile), to: adaptiveStep(after.profile) };
}
