import { quietLimit } from '../wasm/rules.ts';
import type { Cause, RecordFault, SetupFault } from '../wasm/study.ts';
import { catalogue } from './catalogue.ts';
import { sideName } from './game.ts';

type Causes = Record<Cause, (quote: string, english: string) => string>;

/** Why a position or a record is refused. */
export const t = catalogue(
  {
    tooManyMen: (side: string, men: number) =>
      `${side} has ${men} men in hand and on the board. Nine is the most.`,
    tooFewMen: (side: string, least: number) =>
      `${side} needs at least ${least} men, hand and board together.`,
    handsEqual: (side: string) => `With ${side} to move, both hands must hold as many men.`,
    handAhead: (side: string, other: string) =>
      `With ${side} to move, ${side} needs one more man in hand than ${other}, or both need none.`,
    quietPastLimit: (limit: number) => `After ${limit} moves with no man taken, the game is over.`,
    quietWhilePlacing: 'While men are in hand, the moves since a man was placed must be 0.',
    place: (game: number, line: number) => `Game ${game}, line ${line}`,
    turn: (number: number, side: string) => `, ${side}’s move ${number}`,
    stopped: 'Reading stopped there.',
    causes: {
      'game-over': (move) => `${move} comes after the end of the game.`,
      'must-place': (move) => `${move} moves a man while others are still in hand.`,
      'hand-empty': (move) => `${move} places a man, but none is left in hand.`,
      'not-your-man': (move) => `${move} starts where that side has no man.`,
      occupied: (move) => `${move} goes to an occupied point.`,
      'not-neighbour': (move) => `${move} does not go to a neighbouring point.`,
      'removal-missing': (move) => `${move} closes a mill, but takes no man.`,
      'no-mill': (move) => `${move} takes a man without closing a mill.`,
      'not-enemy': (move) => `${move} takes where there is no enemy man.`,
      protected: (move) => `${move} takes a man that its mill protects.`,
      'not-a-move': (word) =>
        `${word ? `“${word}”` : 'A word'} is not a move such as d2 or d2-d3xa1.`,
      'several-removals': (move) => `${move} takes two men. Even two mills at once take only one.`,
      'move-number': (number) => `It is numbered ${number}: a move is missing, or one too many.`,
      start: (_, english) => `The first position is not valid: ${english}.`,
      tag: (text) => `“${text}” is not a tag such as [White "Anna"].`,
      variant: (name) => `It is a game of “${name}”. Merels reads only Nine Men’s Morris.`,
      'two-results': () => 'It states two different results.',
      bracket: (bracket) => `The bracket ${bracket} has no partner.`,
      'too-deep': () => 'Its variations are nested too deeply.',
      'too-long': (_, english) => `It is too large: ${english}.`,
      'not-text': () => 'This is not a text file.',
      'no-game': () => 'No game was found. A game has moves such as “1. d2 d6”.',
      other: (_, english) => `It cannot be read: ${english}.`,
    } satisfies Causes as Causes,
  },
  {
    tooManyMen: (side, men) =>
      `${side} hat ${men} Steine in Hand und auf dem Brett. Erlaubt sind neun.`,
    tooFewMen: (side, least) =>
      `${side} braucht mindestens ${least} Steine, Hand und Brett zusammen.`,
    handsEqual: (side) => `Ist ${side} am Zug, müssen beide gleich viele Steine in der Hand haben.`,
    handAhead: (side, other) =>
      `Am Zug braucht ${side} einen Stein mehr in der Hand als ${other}, oder beide haben keinen.`,
    quietPastLimit: (limit) => `Nach ${limit} Zügen ohne Schlagen ist die Partie zu Ende.`,
    quietWhilePlacing: 'Solange Steine in der Hand sind, muss der Zugzähler auf 0 stehen.',
    place: (game, line) => `Partie ${game}, Zeile ${line}`,
    turn: (number, side) => `, ${number}. Zug von ${side}`,
    stopped: 'Der Rest wurde nicht gelesen.',
    causes: {
      'game-over': (move) => `${move} folgt nach dem Ende der Partie.`,
      'must-place': (move) => `${move} zieht, obwohl noch Steine zu setzen sind.`,
      'hand-empty': (move) => `${move} setzt, obwohl kein Stein mehr in der Hand ist.`,
      'not-your-man': (move) => `${move} beginnt dort, wo diese Seite keinen Stein hat.`,
      occupied: (move) => `${move} führt auf einen besetzten Punkt.`,
      'not-neighbour': (move) => `${move} führt nicht auf einen Nachbarpunkt.`,
      'removal-missing': (move) => `${move} schließt eine Mühle, schlägt aber keinen Stein.`,
      'no-mill': (move) => `${move} schlägt, ohne eine Mühle zu schließen.`,
      'not-enemy': (move) => `${move} schlägt, wo kein gegnerischer Stein steht.`,
      protected: (move) => `${move} schlägt einen Stein, den seine Mühle schützt.`,
      'not-a-move': (word) =>
        `${word ? `„${word}“` : 'Ein Wort'} ist kein Zug wie d2 oder d2-d3xa1.`,
      'several-removals': (move) =>
        `${move} schlägt zwei Steine. Auch zwei Mühlen zugleich schlagen nur einen.`,
      'move-number': (number) => `Er trägt die Nummer ${number}: Ein Zug fehlt oder ist zu viel.`,
      start: (_, english) => `Die Anfangsstellung ist ungültig (${english}).`,
      tag: (text) => `„${text}“ ist keine Kopfzeile wie [White "Anna"].`,
      variant: (name) => `Das ist eine Partie „${name}“. Merels liest nur die klassische Mühle.`,
      'two-results': () => 'Es sind zwei verschiedene Ergebnisse angegeben.',
      bracket: (bracket) => `Zur Klammer ${bracket} fehlt das Gegenstück.`,
      'too-deep': () => 'Die Varianten sind zu tief verschachtelt.',
      'too-long': () => 'Die Partie, ein Kommentar oder die Kopfzeilen sind zu lang.',
      'not-text': () => 'Das ist keine Textdatei.',
      'no-game': () => 'Keine Partie gefunden. Eine Partie hat Züge wie „1. d2 d6“.',
      other: (_, english) => `Sie lässt sich nicht lesen (${english}).`,
    },
  },
);

export function describeSetupFault(fault: SetupFault): string {
  switch (fault.kind) {
    case 'too-many-men':
      return t.tooManyMen(sideName(fault.side), fault.men);
    case 'too-few-men':
      return t.tooFewMen(sideName(fault.side), fault.least);
    case 'hands-out-of-turn':
      return fault.side === 'white'
        ? t.handsEqual(sideName('white'))
        : t.handAhead(sideName('black'), sideName('white'));
    case 'quiet-past-limit':
      return t.quietPastLimit(quietLimit());
    case 'quiet-while-placing':
      return t.quietWhilePlacing;
    case 'other':
      return fault.message;
  }
}

export function describeRecordFault(fault: RecordFault): string {
  const { game, line, turn, cause, quote, setup, message, fatal } = fault;
  const reason = setup ? describeSetupFault(setup) : t.causes[cause](quote, message);
  if (cause === 'no-game' || (cause === 'not-text' && game === 1)) return reason;
  const place = t.place(game, line) + (turn ? t.turn(turn[0], sideName(turn[1])) : '');
  return `${place}: ${reason}${fatal ? ` ${t.stopped}` : ''}`;
}
