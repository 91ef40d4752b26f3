import type { Halt } from '../library/importing.svelte.ts';
import { catalogue } from './catalogue.ts';

type Halts = Record<Halt, (games: number, megabytes: number) => string>;

const games = (count: number) => (count === 1 ? '1 game' : `${count.toLocaleString('en')} games`);
const partien = (count: number) =>
  count === 1 ? '1 Partie' : `${count.toLocaleString('de')} Partien`;

export const t = catalogue(
  {
    title: 'My games',
    analysisBoard: 'Analysis board',
    exportAll: 'Export all',
    empty: 'No games yet',
    emptyText: 'Every game that you finish is kept here, on this device, to replay and review.',
    played: 'Played here',
    imported: 'Imported',
    fates: {
      won: (level: string) => `Won against ${level}`,
      drawn: (level: string) => `Drew with ${level}`,
      lost: (level: string) => `Lost to ${level}`,
    },
    asSide: (side: string) => `as ${side}`,
    resultsCaption: 'Won · drawn · lost, in your games from the start position',
    score: (won: number, drawn: number, lost: number) => `${won} won, ${drawn} drawn, ${lost} lost`,
    showMore: (left: number) => `Show more (${left} left)`,
    pointsStay: 'Any points that it earned stay.',
    deleteAll: 'Delete all imported games',
    deleteAllTitle: (count: number) => `Delete ${games(count)}?`,
    deleteImportedText: 'Only the copy on this device is deleted. Your files stay as they are.',
    deleted: 'Deleted.',
    notDeleted: 'Nothing was deleted: this browser refuses storage.',
    damagedLeftOut: (count: number) => `Left out of the file as damaged: ${games(count)}.`,
    import: 'Import',
    importTitle: 'Import games',
    importForms:
      'Merels reads PGN, games from Sanmill, PlayOK and GoldToken, and plain lists of moves.',
    chooseFile: 'Choose a file',
    orPaste: 'Or paste the moves here',
    dropHere: 'Drop to import',
    importing: 'Importing',
    done: 'Done',
    added: (count: number) => (count > 0 ? `${games(count)} imported.` : 'Nothing was imported.'),
    known: (count: number) => `${games(count)} ${count === 1 ? 'was' : 'were'} here already.`,
    variationsLeftOut: 'Variations were left out. The main line and its comments are kept.',
    moreFaults: (count: number) => `And ${count} more that cannot be read.`,
    halts: {
      'too-many': (most) => `One import takes ${games(most)} at most. The rest were not read.`,
      'too-large': (_, most) => `Only the first ${most} MB of a file are read.`,
      unreadable: () => 'The file cannot be opened. Is it a folder, or has it been moved?',
      refused: () => 'This browser refuses storage, so no game can be kept.',
      full: () => 'Storage is full, so no more games can be kept.',
      'later-release': () => 'Your saved games belong to a newer version of Merels. Update first.',
    } satisfies Halts as Halts,
  },
  {
    title: 'Meine Partien',
    analysisBoard: 'Analysebrett',
    exportAll: 'Alle exportieren',
    empty: 'Noch keine Partien',
    emptyText: 'Jede beendete Partie bleibt hier auf diesem Gerät, zum Nachspielen und Auswerten.',
    played: 'Hier gespielt',
    imported: 'Importiert',
    fates: {
      won: (level) => `Sieg gegen ${level}`,
      drawn: (level) => `Remis gegen ${level}`,
      lost: (level) => `Verloren gegen ${level}`,
    },
    asSide: (side) => `mit ${side}`,
    resultsCaption: 'Siege · Remis · Niederlagen in deinen Partien ab der Grundstellung',
    score: (won, drawn, lost) => `${won} gewonnen, ${drawn} remis, ${lost} verloren`,
    showMore: (left) => `Mehr anzeigen (noch ${left})`,
    pointsStay: 'Verdiente Punkte bleiben erhalten.',
    deleteAll: 'Alle importierten Partien löschen',
    deleteAllTitle: (count) => `${partien(count)} löschen?`,
    deleteImportedText:
      'Gelöscht wird nur die Kopie auf diesem Gerät. Deine Dateien bleiben erhalten.',
    deleted: 'Gelöscht.',
    notDeleted: 'Nichts wurde gelöscht: Dieser Browser erlaubt kein Speichern.',
    damagedLeftOut: (count) => `Beschädigt und darum nicht in der Datei: ${partien(count)}.`,
    import: 'Importieren',
    importTitle: 'Partien importieren',
    importForms:
      'Merels liest PGN, Partien von Sanmill, PlayOK und GoldToken sowie einfache Zuglisten.',
    chooseFile: 'Datei wählen',
    orPaste: 'Oder die Züge hier einfügen',
    dropHere: 'Zum Importieren loslassen',
    importing: 'Import läuft',
    done: 'Fertig',
    added: (count) => (count > 0 ? `${partien(count)} importiert.` : 'Nichts wurde importiert.'),
    known: (count) => `${partien(count)} ${count === 1 ? 'war' : 'waren'} schon da.`,
    variationsLeftOut: 'Nebenvarianten wurden ausgelassen. Die Partiezüge und Kommentare sind da.',
    moreFaults: (count) => `Weitere unlesbare Partien: ${count}.`,
    halts: {
      'too-many': (most) =>
        `Ein Import fasst höchstens ${partien(most)}. Der Rest wurde nicht gelesen.`,
      'too-large': (_, most) => `Von einer Datei werden nur die ersten ${most} MB gelesen.`,
      unreadable: () =>
        'Die Datei lässt sich nicht öffnen. Ist es ein Ordner, oder wurde sie verschoben?',
      refused: () => 'Dieser Browser erlaubt kein Speichern, darum bleibt keine Partie erhalten.',
      full: () => 'Der Speicher ist voll, weitere Partien haben keinen Platz.',
      'later-release': () =>
        'Deine Partien gehören zu einer neueren Version von Merels. Aktualisiere zuerst.',
    },
  },
);
