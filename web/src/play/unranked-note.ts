import { adaptive } from '../adaptive/adaptive.svelte.ts';
import { describeStanding, needsMaster } from '../adaptive/standing.ts';
import { masterData } from '../engine/master-data.svelte.ts';
import { t as words } from '../messages/game.ts';
import { t as masterText } from '../messages/master.ts';
import { t } from '../messages/play.ts';
import type { GameRecord } from '../storage/game-record.ts';

export function facesMaster({ opponent, profile }: GameRecord): boolean {
  return opponent === 'master' || (profile !== undefined && needsMaster(profile));
}

/** What to say of a game that earns no points. */
export function unrankedNote(record: GameRecord): string {
  const { opponent, profile, result } = record;
  if (!result && facesMaster(record) && masterData.state !== 'ready') {
    return masterData.state === 'failed' ? masterText.absentShort : masterText.loadingShort;
  }
  if (profile) return describeStanding(result ? adaptive.profile : profile, profile);
  return opponent === 'friend' ? words.opponents.friend : t.unranked;
}
