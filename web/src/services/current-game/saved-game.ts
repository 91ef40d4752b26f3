import { openGame, type Game } from '../../game/game.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { tryRead } from '../../shared/schema/versioned.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import type { Person } from '../../storage/person.ts';
import { finishDeleting } from '../games/deleting.ts';
import { readGame, readLastGame } from '../games/played.ts';
import { saving } from '../games/saving.svelte.ts';
import { describeDamage } from '../narration/damage.ts';

/** A database that never answers must not keep the board from showing. */
const STORAGE_TIMEOUT_MS = 10_000;

/** The newest whole copy of this tab's game, or else of the game played last in any tab. */
export async function savedGame(person: Person): Promise<Game | undefined> {
  const inTab = saving.tabCopy.of(person).latest();
  const reading = finishDeleting().then(() =>
    inTab ? readGame(person, inTab.id) : readLastGame(person),
  );
  const copies = [await unlessTooSlow(reading), inTab]
    .filter((copy) => copy !== undefined)
    .map((copy) => tryRead(openGame, copy));
  const [newest] = copies
    .flatMap(({ record }) => record ?? [])
    .sort((a, b) => b.record.revision - a.record.revision);
  const damage = copies[0]?.damage ?? saving.tabDamage;
  if (damage && !newest) {
    const text = sentences(describeDamage(damage), t.storage.othersSafe);
    toasts.show(text, { tone: 'problem', sticky: true });
  }
  return newest;
}

/** What was read, or nothing if storage fails, which the first save will report, or is too slow. */
async function unlessTooSlow(reading: Promise<unknown>): Promise<unknown> {
  const late = Symbol();
  const stored = await Promise.race([
    reading.catch(() => undefined),
    new Promise((done) => setTimeout(done, STORAGE_TIMEOUT_MS, late)),
  ]);
  if (stored !== late) return stored;
  toasts.show(t.storage.slow, { tone: 'problem', sticky: true });
  return undefined;
}
