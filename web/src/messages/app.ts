import { catalogue } from './catalogue.ts';

export const t = catalogue(
  {
    gameName: "Nine Men's Morris",
    screens: {
      play: 'Play',
      help: 'Help',
    },
    navigation: 'Main',
    sections: 'Sections',
    menu: 'Menu',
    announcements: 'Announcements',
    close: 'Close',
    cancel: 'Cancel',
    dismiss: 'Dismiss',
    reload: 'Reload',
    backToGame: 'Back to the game',
    notFound: 'There is no such page',
    notFoundText: 'The address may be mistyped or cut short.',
    screenFailed: 'This page could not be loaded',
    screenFailedText: 'Check your connection, then reload. Your game will be as you left it.',
    cannotStart: (cause: string) =>
      `Merels could not start. It needs a recent browser with WebAssembly, and a connection for the first visit. (${cause})`,
    update: 'Update',
    updateReady: 'A new version of Merels is ready.',
    updateNeedsOneTab: 'The new version will start once Merels is closed in your other tabs.',
  },
  {
    gameName: 'Mühle',
    screens: {
      play: 'Spielen',
      help: 'Hilfe',
    },
    navigation: 'Hauptnavigation',
    sections: 'Bereiche',
    menu: 'Menü',
    announcements: 'Ansagen',
    close: 'Schließen',
    cancel: 'Abbrechen',
    dismiss: 'Ausblenden',
    reload: 'Neu laden',
    backToGame: 'Zurück zur Partie',
    notFound: 'Diese Seite gibt es nicht',
    notFoundText: 'Vielleicht ist die Adresse vertippt oder unvollständig.',
    screenFailed: 'Diese Seite ließ sich nicht laden',
    screenFailedText: 'Prüfe die Verbindung und lade neu. Deine Partie bleibt, wie sie ist.',
    cannotStart: (cause) =>
      `Merels konnte nicht starten. Es braucht einen aktuellen Browser mit WebAssembly und beim ersten Besuch eine Verbindung. (${cause})`,
    update: 'Aktualisieren',
    updateReady: 'Eine neue Version von Merels ist da.',
    updateNeedsOneTab:
      'Die neue Version startet, sobald Merels in den anderen Tabs geschlossen ist.',
  },
);
