import type { DelayReason } from '../points/judge.ts';
import type { Verdict } from '../storage/win-record.ts';
import { catalogue } from './catalogue.ts';

export const t = catalogue(
  {
    title: 'Your points',
    level: 'Level',
    wins: 'Wins',
    points: 'Points',
    waiting: 'Waiting',
    sum: 'Total',
    perWin: (points: number) => `${points} a win`,
    howToEarn: 'Beat Easy, Normal or Expert without undo, hints or analysis to earn points.',
    onDeviceTitle: 'Your points stay on this device',
    onDevice: 'This copy of Merels has no server behind it, so it has no accounts or leaderboard.',
    invite: 'Create an account to put your wins on the leaderboard. You need no e-mail address.',
    guestWaiting: (points: string) =>
      `${points} points are waiting on this device. Create an account to put them on the leaderboard.`,
    pointsWaiting: (points: string) => `${points} points are waiting.`,
    sending: 'They are on their way to the server.',
    delays: {
      unreachable: 'They will be sent as soon as the server can be reached.',
      busy: 'The server is busy. They will be sent again shortly.',
      'signed-out': 'Sign in again to send them.',
      'rate-limited': 'That is a lot of wins at once. The rest will follow bit by bit.',
      'weekly-cap':
        'You have reached this week’s limit of wins at that level. They will count from Monday (UTC).',
      'unknown-version':
        'The server does not know this version of the level yet. They will count once it is updated.',
    } satisfies Record<DelayReason, string>,
    sendNow: 'Try now',
    lapsed: 'You have been signed out. Your wins are safe, and wait until you sign in again.',
    gained: (points: number) => `${points} points added to your account.`,
    unclaimed: (wins: number, points: string) =>
      wins === 1
        ? `A guest has won a game on this device, worth ${points} points. Was that you?`
        : `A guest has won ${wins} games on this device, worth ${points} points. Was that you?`,
    claim: 'Yes, add to my account',
    ofOthers: (wins: number) =>
      wins === 1
        ? 'One win on this device belongs to another account, and waits for it to sign in.'
        : `${wins} wins on this device belong to another account, and wait for it to sign in.`,
    unreadable: (wins: number) =>
      wins === 1 ? 'One win is left out.' : `${wins} wins are left out.`,
    listTitle: 'Wins on this device',
    against: (level: string) => `Win against ${level}`,
    showAll: (wins: number) => `Show all ${wins}`,
    showFewer: 'Show fewer',
    refusedWin: 'A win was not counted.',
    refusals: {
      'same-game': 'You have won this very game before, or its mirror image. A game scores once.',
      'same-seed': 'Another ending of this game has scored for you already.',
      'seed-spent': 'This game has scored for another account.',
      unfinished: 'The server found that the game had not ended.',
      'not-a-win': 'The server found that you did not win this game.',
      'invalid-field': 'The saved game is damaged.',
    },
    illegalMove: (move: number) => `Move ${move} of the saved game is against the rules.`,
    wrongComputerMove: (move: number) =>
      `The server played the game again, and the computer would not have made move ${move}.`,
    otherRefusal: (code: string) => `The server refused it (${code}).`,
  },
  {
    title: 'Deine Punkte',
    level: 'Stufe',
    wins: 'Siege',
    points: 'Punkte',
    waiting: 'Wartend',
    sum: 'Gesamt',
    perWin: (points) => `${points} pro Sieg`,
    howToEarn:
      'Punkte gibt es für Siege gegen Leicht, Normal oder Experte, ohne Zurücknehmen, Tipps oder Analyse.',
    onDeviceTitle: 'Deine Punkte bleiben auf diesem Gerät',
    onDevice: 'Merels läuft hier ohne Server. Deshalb gibt es weder Konten noch eine Rangliste.',
    invite: 'Mit einem Konto kommen deine Siege in die Rangliste, ganz ohne E-Mail-Adresse.',
    guestWaiting: (points) =>
      `${points} Punkte warten auf diesem Gerät. Mit einem Konto kommen sie in die Rangliste.`,
    pointsWaiting: (points) => `${points} Punkte warten.`,
    sending: 'Sie sind auf dem Weg zum Server.',
    delays: {
      unreachable: 'Sie werden gesendet, sobald der Server erreichbar ist.',
      busy: 'Der Server ist ausgelastet. Sie werden gleich noch einmal gesendet.',
      'signed-out': 'Melde dich wieder an, um sie zu senden.',
      'rate-limited': 'Das sind viele Siege auf einmal. Der Rest folgt nach und nach.',
      'weekly-cap':
        'Auf dieser Stufe hast du das Wochenlimit an Siegen erreicht. Sie zählen ab Montag (UTC).',
      'unknown-version':
        'Der Server kennt diese Version der Stufe noch nicht. Sie zählen nach seinem nächsten Update.',
    },
    sendNow: 'Jetzt versuchen',
    lapsed:
      'Du wurdest abgemeldet. Deine Siege sind sicher und warten, bis du dich wieder anmeldest.',
    gained: (points) => `${points} Punkte wurden deinem Konto gutgeschrieben.`,
    unclaimed: (wins, points) =>
      wins === 1
        ? `Ein Gast hat auf diesem Gerät eine Partie gewonnen, die ${points} Punkte wert ist. Warst du das?`
        : `Ein Gast hat auf diesem Gerät ${wins} Partien gewonnen, die ${points} Punkte wert sind. Warst du das?`,
    claim: 'Ja, in mein Konto übernehmen',
    ofOthers: (wins) =>
      wins === 1
        ? 'Ein Sieg auf diesem Gerät gehört zu einem anderen Konto und wartet auf dessen Anmeldung.'
        : `${wins} Siege auf diesem Gerät gehören zu einem anderen Konto und warten auf dessen Anmeldung.`,
    unreadable: (wins) => (wins === 1 ? 'Ein Sieg fehlt.' : `${wins} Siege fehlen.`),
    listTitle: 'Siege auf diesem Gerät',
    against: (level) => `Sieg gegen ${level}`,
    showAll: (wins) => `Alle ${wins} anzeigen`,
    showFewer: 'Weniger anzeigen',
    refusedWin: 'Ein Sieg wurde nicht gezählt.',
    refusals: {
      'same-game':
        'Genau diese Partie oder ihr Spiegelbild hast du schon einmal gewonnen. Jede Partie zählt nur einmal.',
      'same-seed': 'Ein anderer Ausgang dieser Partie hat dir schon Punkte gebracht.',
      'seed-spent': 'Diese Partie wurde schon einem anderen Konto gutgeschrieben.',
      unfinished: 'Laut Server war die Partie noch nicht zu Ende.',
      'not-a-win': 'Laut Server hast du diese Partie nicht gewonnen.',
      'invalid-field': 'Die gespeicherte Partie ist beschädigt.',
    },
    illegalMove: (move) => `Zug ${move} der gespeicherten Partie verstößt gegen die Regeln.`,
    wrongComputerMove: (move) =>
      `Der Server hat die Partie nachgespielt: Zug ${move} hätte der Computer so nicht gemacht.`,
    otherRefusal: (code) => `Der Server hat ihn abgelehnt (${code}).`,
  },
);

export function describeRefusal({ code, move }: Verdict): string {
  // The server counts each side's turn; the move list numbers them in pairs.
  const number = move && Math.ceil(move / 2);
  if (code === 'illegal-move' && number) return t.illegalMove(number);
  if (code === 'wrong-computer-move' && number) return t.wrongComputerMove(number);
  return Object.entries(t.refusals).find(([known]) => known === code)?.[1] ?? t.otherRefusal(code);
}
