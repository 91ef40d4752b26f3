import { t } from '../messages/play.ts';
import { describeDamage, t as storageText } from '../messages/storage.ts';
import { settings } from '../settings/settings.svelte.ts';
import { onChange } from '../storage/changes.ts';
import { DamagedRecord, isObject } from '../storage/checks.ts';
import { OPPONENTS, type Opponent } from '../storage/game-record.ts';
import { readGame, readLastGame } from '../storage/games.ts';
import { saving } from '../storage/saving.svelte.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { newGame, openGame, type Game } from './game.ts';
import { Session } from './session.svelte.ts';

/** A database that never answers must not keep the board from showing. */
const STORAGE_PATIENCE_MS = 10_000;

/** The tab's one session. It is there before any screen is drawn. */
export let session: Session;

/** Resumes the saved game, or starts the one that `?play=LEVEL` asks for, or else a first one. */
export async function openSession(): Promise<Session> {
  const opponent = takeOpponentFromAddress();
  const saved = (await savedGame()) ?? newGame(settings);
  session = new Session(saved);
  // Even a game about to be replaced is saved, in case only this tab held its last move.
  session.open(saved);
  if (opponent) session.open(newGame({ opponent, side: 'white' }));
  session.computer.thinker.warmUp();

  onChange((change) => {
    if (change.store === 'games' && change.id === session.game.record.id) void session.catchUp();
  });
  // A tab that was frozen has missed the news.
  document.addEventListener('visibilitychange', () => void session.catchUp());
  return session;
}

/** Takes `play` out of the address, so that a reload resumes the game and starts no other. */
function takeOpponentFromAddress(): Opponent | undefined {
  const address = new URL(location.href);
  const name = address.searchParams.get('play');
  if (name === null) return undefined;
  address.searchParams.delete('play');
  history.replaceState(null, '', address);
  const opponent = OPPONENTS.find((known) => known === name.trim().toLowerCase());
  if (!opponent) {
    toasts.show(t.unknownLevel(name.slice(0, 30), OPPONENTS.join(', ')), { tone: 'problem' });
  }
  return opponent;
}

/** The newest whole copy of this tab's game, or else of the game played last in any tab. */
async function savedGame(): Promise<Game | undefined> {
  const inTab = saving.readTabGame();
  const id = isObject(inTab) ? inTab.id : undefined;
  const stored = await patiently(typeof id === 'string' ? readGame(id) : readLastGame());
  const games: Game[] = [];
  let damage;
  for (const copy of [stored, inTab].filter((copy) => copy !== undefined)) {
    try {
      games.push(openGame(copy));
    } catch (error) {
      if (!(error instanceof DamagedRecord)) throw error;
      damage ??= error.damage;
    }
  }
  if (damage && games.length === 0) {
    const text = `${describeDamage(damage)} ${storageText.othersSafe}`;
    toasts.show(text, { tone: 'problem', sticky: true });
  }
  return games.sort((a, b) => b.record.revision - a.record.revision)[0];
}

/** What was read, or nothing if storage fails, which the first save will report, or is too slow. */
async function patiently(reading: Promise<unknown>): Promise<unknown> {
  const late = Symbol();
  const stored = await Promise.race([
    reading.catch(() => undefined),
    new Promise((done) => setTimeout(done, STORAGE_PATIENCE_MS, late)),
  ]);
  if (stored !== late) return stored;
  toasts.show(storageText.slow, { tone: 'problem', sticky: true });
  return undefined;
}
