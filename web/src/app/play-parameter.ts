import { OPPONENTS } from '../game/game-record.ts';
import { startGame } from '../services/current-game/current-game.ts';
import { formatList } from '../shared/i18n/format.ts';
import { t } from '../shared/i18n/messages.svelte.ts';
import { takeParameter } from '../shared/router/parameter.ts';
import { toasts } from '../shared/ui/toasts.svelte.ts';

/** Starts the game that `?play=LEVEL` asks for. A reload resumes it. */
export function followPlayParameter(): void {
  const name = takeParameter('play');
  if (name === null) return;
  const opponent = OPPONENTS.find((known) => known === name.trim().toLowerCase());
  if (opponent) return startGame({ opponent, side: 'white' });
  const text = t.play.unknownLevel({ name: name.slice(0, 30), known: formatList(OPPONENTS) });
  toasts.show(text, { tone: 'problem' });
}
