import { catalogue } from './catalogue.ts';

export const t = catalogue(
  {
    total: (points: string) => `${points} points`,
    withWaiting: (points: string, waiting: string) => `${points} +${waiting} waiting points`,
    points: 'points',
    states: { waiting: 'waiting', credited: 'counted', refused: 'refused' },
  },
  {
    total: (points) => `${points} Punkte`,
    withWaiting: (points, waiting) => `${points} +${waiting} wartende Punkte`,
    points: 'Punkte',
    states: { waiting: 'warten', credited: 'gezählt', refused: 'abgelehnt' },
  },
);
