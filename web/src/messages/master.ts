import { catalogue } from './catalogue.ts';

export const t = catalogue(
  {
    loading: 'Master is still loading its data…',
    loadingShort: 'Master is loading…',
    absentShort: 'Master lacks its data',
    missing: 'Master’s data (about 1.5 MB) could not be downloaded. Check your connection.',
    damaged: 'Master’s data arrived damaged, and has to be downloaded again.',
    repairing: 'Master’s saved data was damaged. It is being downloaded again.',
  },
  {
    loading: 'Der Meister lädt noch seine Daten …',
    loadingShort: 'Meister lädt …',
    absentShort: 'Meister ohne Daten',
    missing:
      'Die Daten des Meisters (etwa 1,5 MB) ließen sich nicht laden. Prüfe deine Verbindung.',
    damaged: 'Die Daten des Meisters kamen beschädigt an und müssen neu geladen werden.',
    repairing: 'Die gespeicherten Daten des Meisters waren beschädigt. Sie werden neu geladen.',
  },
);
