import { catalogue } from './catalogue.ts';

export const t = catalogue(
  {
    title: 'Your points',
    total: (points: number) => `${points} points`,
    level: 'Level',
    wins: 'Wins',
    points: 'Points',
    sum: 'Total',
    perWin: (points: number) => `${points} a win`,
    explanation:
      'Beat Easy, Normal or Expert without undo or hints to earn points. They are kept on this device, with the moves of each win.',
  },
  {
    title: 'Deine Punkte',
    total: (points) => `${points} Punkte`,
    level: 'Stufe',
    wins: 'Siege',
    points: 'Punkte',
    sum: 'Gesamt',
    perWin: (points) => `${points} pro Sieg`,
    explanation:
      'Punkte gibt es für Siege gegen Leicht, Normal oder Experte, ohne Zurücknehmen und ohne Tipps. Sie werden mit den Zügen jedes Siegs auf diesem Gerät gespeichert.',
  },
);
