import type { GameId } from '../../game/variants.ts';

/** The positions that the rules let the reader try. White is to move in each. */
export const DIAGRAMS = {
  placing: '.../.B./.../.W..../.../.../... w 8 8 0',
  mills: '.../WW./..B/....WB/.../.../BBB w 4 4 0',
  moving: 'B../.WB/.../BW..W./.../.WB/... w 0 0 0',
  flying: 'WW./.../.B./.B..B./W../.B./... w 0 0 0',
  winning: 'BBB/.W./.../BW...W/.../.../.W. w 0 0 0',
};

/** For each game, a position in which its own rule can be tried, after `moves` if there are any. */
export const GAME_DIAGRAMS: Record<GameId, { position: string; moves?: string[] }> = {
  standard: { position: DIAGRAMS.mills },
  tournament: {
    position: 'B../.WB/.../BW..W./.../.WB/... b 0 0 0',
    moves: 'a7-d7 d6-d5 d7-a7 d5-d6 a7-d7 d6-d5 d7-a7'.split(' '),
  },
  lasker: { position: '.../WW./.B./.B..W./.../.B./... w 7 7 0' },
  twelve: { position: 'W../W../.../.B..B./.../.../... w 10 10 0' },
  morabaraba: { position: 'WWW/W.W/.../B...B./.B./BB./... w 0 0 0', moves: ['d7-d6xd3', 'f4-e4'] },
  six: { position: '.../WW./.B./.B..../.../.../... w 4 4 0' },
};
