/** The positions that the rules let the reader try. White is to move in each. */
export const DIAGRAMS = {
  placing: '.../.B./.../.W..../.../.../... w 8 8 0',
  mills: '.../WW./..B/....WB/.../.../BBB w 4 4 0',
  moving: 'B../.WB/.../BW..W./.../.WB/... w 0 0 0',
  flying: 'WW./.../.B./.B..B./W../.B./... w 0 0 0',
  winning: 'BBB/.W./.../BW...W/.../.../.W. w 0 0 0',
};
