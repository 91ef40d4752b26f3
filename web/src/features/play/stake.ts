import { isRankedLevel, type GameRecord } from '../../game/game-record.ts';
import { rulesOf } from '../../game/stored-rules.ts';
import { winOf } from '../../game/win-record.ts';
import { describeStrength } from '../../services/adaptive/strength.ts';
import { facesMaster } from '../../services/current-game/computer.ts';
import { masterStateFor } from '../../services/engine/master-data.svelte.ts';
import { identity } from '../../services/identity/identity.svelte.ts';
import { points } from '../../services/points/points.svelte.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { levelPoints, STANDARD } from '../../shared/wasm/rules.ts';

/** What to say of a game that earns no points. */
function unrankedNote(record: GameRecord): string {
  const { opponent, profile, adapted, result } = record;
  const state = masterStateFor(rulesOf(record));
  if (!result && facesMaster(record) && state !== 'ready') {
    return state === 'failed' ? t.master.absentShort : t.master.loadingShort;
  }
  // The name of the game stands in its place.
  if (rulesOf(record) !== STANDARD) return '';
  if (profile) return describeStrength(profile, adapted);
  return opponent === 'friend' ? t.game.opponents.friend : t.play.unranked;
}

/** What a game is worth, and to whom. */
export function stakeNote(record: GameRecord): string {
  const { opponent, ranked, result, owner } = record;
  if (!ranked || !isRankedLevel(opponent)) return unrankedNote(record);
  if (!result) {
    const ours = identity.ownerAfter(owner) === identity.id;
    return ours ? t.play.ranked({ points: levelPoints(opponent) }) : t.play.othersGame;
  }
  const win = winOf(record) && points.find(record.seed);
  if (!win || win.verdict || identity.noApi) return t.play.wasRanked;
  if (!win.owner) return identity.id ? t.play.wasRanked : t.play.waitsFor.account;
  return win.owner === identity.id ? t.play.waitsFor.server : t.play.waitsFor.owner;
}
