import type { ComputerId } from '../../game/game-record.ts';
import { labels } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';

/** “Hazel” for Easy, and “Pip”. */
export function shortName(opponent: ComputerId): string {
  const names: Partial<Record<ComputerId, string>> = t.game.levelNames;
  return names[opponent] ?? t.game.opponents[opponent];
}

/** “Hazel · Easy”, and “Pip”. */
export const nameComputer = (opponent: ComputerId): string =>
  labels(...new Set([shortName(opponent), t.game.opponents[opponent]]));
