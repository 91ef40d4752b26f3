import { t } from '../messages/adaptive.ts';
import { DamagedRecord } from '../storage/checks.ts';
import type { GameRecord } from '../storage/game-record.ts';
import { readJson, writeJson } from '../storage/web-storage.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { afterGame, fresh, readStored, type Stored } from './stored.ts';

const KEY = 'merels.adaptive';

/** What Adaptive knows of this device's player. Storage is read each time: another tab may have played. */
class Adaptive {
  /** What this tab wrote last. It stands in where storage is refused, full or not ours to write. */
  #latest = $state.raw<Stored>();
  #saved = true;

  /** For showing. A game keeps the profile that it began with. */
  get profile(): string {
    return this.#read().stored.profile;
  }

  /** The profile for a game that begins now. Says so if the stored one cannot be used. */
  profileForNewGame(): string {
    const { stored, fault } = this.#read();
    if (fault) toasts.show(t[fault], { tone: 'problem' });
    return stored.profile;
  }

  learnFrom(game: GameRecord): void {
    if (game.opponent !== 'adaptive' || !game.result) return;
    const { stored, fault } = this.#read();
    this.#latest = afterGame(stored, game);
    this.#saved = fault !== 'laterRelease' && writeJson('localStorage', KEY, this.#latest);
  }

  #read(): { stored: Stored; fault?: 'damaged' | 'laterRelease' } {
    const own = this.#latest ?? fresh();
    const value = readJson('localStorage', KEY);
    if (value === undefined) return { stored: own };
    try {
      const stored = readStored(value);
      return { stored: this.#saved ? stored : own };
    } catch (error) {
      if (!(error instanceof DamagedRecord)) throw error;
      const fault = error.damage.kind === 'later-release' ? 'laterRelease' : 'damaged';
      return { stored: own, fault };
    }
  }
}

export const adaptive = new Adaptive();
