import type { Failure } from '../api/answer.ts';
import { catalogue } from './catalogue.ts';
import { formatRelative } from '../ui/format.ts';

export const t = catalogue(
  {
    codes: {
      unreachable: 'The server cannot be reached. Check your connection and try again.',
      'no-api': 'There is no Merels server at this address.',
      busy: 'The server is busy. Try again in a moment.',
      unavailable: 'The server is not available just now. Try again in a moment.',
      internal: 'Something went wrong on the server. Try again later.',
      'not-signed-in': 'You have been signed out. Sign in again.',
      'wrong-credentials': 'That name and password do not match.',
      'wrong-password': 'That is not your current password.',
      'wrong-recovery-code': 'That code does not belong to this name, or has been used already.',
      'name-too-short': 'A name needs at least 2 characters.',
      'name-too-long': 'A name may have at most 32 characters.',
      'name-characters':
        'A name may hold only letters, digits, _ and -: no spaces, symbols or invisible characters.',
      'name-taken': 'That name is taken. Choose another, or sign in if it is yours.',
      'password-too-short': 'A password needs at least 15 characters.',
      'password-too-long': 'A password may have at most 256 characters.',
    },
    rateLimited: (when: string) => `Too many attempts. Try again ${when}.`,
    other: (detail: string) => `The server refused: ${detail}`,
  },
  {
    codes: {
      unreachable:
        'Der Server ist nicht erreichbar. Prüfe die Verbindung und versuche es noch einmal.',
      'no-api': 'Unter dieser Adresse läuft kein Merels-Server.',
      busy: 'Der Server ist ausgelastet. Versuche es gleich noch einmal.',
      unavailable: 'Der Server ist gerade nicht verfügbar. Versuche es gleich noch einmal.',
      internal: 'Auf dem Server ist etwas schiefgegangen. Versuche es später noch einmal.',
      'not-signed-in': 'Du wurdest abgemeldet. Melde dich wieder an.',
      'wrong-credentials': 'Name und Passwort passen nicht zusammen.',
      'wrong-password': 'Das ist nicht dein aktuelles Passwort.',
      'wrong-recovery-code': 'Dieser Code gehört nicht zu diesem Namen oder wurde schon benutzt.',
      'name-too-short': 'Ein Name braucht mindestens 2 Zeichen.',
      'name-too-long': 'Ein Name darf höchstens 32 Zeichen haben.',
      'name-characters':
        'Erlaubt sind nur Buchstaben, Ziffern, _ und -, also keine Leerzeichen, Symbole oder unsichtbaren Zeichen.',
      'name-taken':
        'Dieser Name ist vergeben. Wähle einen anderen oder melde dich an, wenn es deiner ist.',
      'password-too-short': 'Ein Passwort braucht mindestens 15 Zeichen.',
      'password-too-long': 'Ein Passwort darf höchstens 256 Zeichen haben.',
    },
    rateLimited: (when) => `Zu viele Versuche. Probiere es ${when} wieder.`,
    other: (detail) => `Der Server hat abgelehnt: ${detail}`,
  },
);

export function describeFailure({ code, detail, retry_after: seconds }: Failure): string {
  if (code === 'rate-limited') return t.rateLimited(formatRelative(seconds || 60));
  return Object.entries(t.codes).find(([known]) => known === code)?.[1] ?? t.other(detail ?? code);
}
