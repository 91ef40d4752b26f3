import { catalogue } from './catalogue.ts';

export const t = catalogue(
  {
    total: (points: string) => `${points} points`,
    moreWaiting: (points: string) => `${points} more waiting`,
    points: 'points',
    states: { waiting: 'waiting', credited: 'counted', refused: 'refused' },
  },
  {
    total: (points) => `${points} Punkte`,
    moreWaiting: (points) => `${points} weitere warten`,
    points: 'Punkte',
    states: { waiting: 'warten', credited: 'gezählt', refused: 'abgelehnt' },
  },
);
