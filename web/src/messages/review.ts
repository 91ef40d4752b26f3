import type { Judgement, Oversight } from '../wasm/study.ts';
import { catalogue } from './catalogue.ts';

const count = (number: number, one: string, many: string) =>
  `${number} ${number === 1 ? one : many}`;
const errors = (blunders: number, mistakes: number) =>
  `${count(blunders, 'blunder', 'blunders')} and ${count(mistakes, 'mistake', 'mistakes')}`;

export const t = catalogue(
  {
    verdicts: {
      forced: 'Forced',
      best: 'Best move',
      good: 'Good move',
      mistake: 'Mistake',
      blunder: 'Blunder',
    } satisfies Record<Judgement['verdict'], string>,
    meanings: {
      best: 'None was better',
      good: 'Keeps the result',
      mistake: 'Makes it harder',
      blunder: 'Gives away a win or a draw',
    },
    onlyMove: 'There was no other move.',
    keeps: { best: 'The computer finds nothing better.', good: 'This gives nothing away.' },
    nothingSaves: (proven: boolean): string =>
      proven ? 'No move saves the game against perfect play.' : 'Probably no move saves the game.',
    oversights: {
      'misses-win': () => 'Another move would have won on the spot.',
      'allows-win': (other: string) => `Now ${other} can win on the spot.`,
      'misses-mill': () => 'There was a mill to be closed.',
      'allows-mill': (other: string) => `Now ${other} can close a mill.`,
      'allows-threat': (other: string) => `Now ${other} can force a mill.`,
    } satisfies Record<Oversight, (other: string) => string>,
    harder: (side: string) => `This makes the game harder for ${side}.`,
    worseStill: (side: string) => `${side} was in trouble already, and this adds to it.`,
    drawToLoss: (proven: boolean) => `This ${proven ? '' : 'probably '}turns a draw into a loss.`,
    winToDraw: (proven: boolean) => `This ${proven ? '' : 'probably '}turns a win into a draw.`,
    winToLoss: (proven: boolean) => `This ${proven ? '' : 'probably '}turns a win into a loss.`,
    bestAnswer: (side: string, move: string) => `${side}’s best answer is ${move}.`,
    outlook: 'With best play:',
    unfinished: 'No result',
    noMoves: 'There are no moves to review.',
    yourErrors: (blunders: number, mistakes: number) =>
      blunders + mistakes > 0
        ? `You made ${errors(blunders, mistakes)}.`
        : 'The computer finds no mistake in your play.',
    errors: (blunders: number, mistakes: number) =>
      blunders + mistakes > 0
        ? `The game has ${errors(blunders, mistakes)}.`
        : 'The computer finds no mistake in this game.',
    looking: 'Looking at every move…',
    stopped: 'The review is stopped.',
    finished: 'The review is complete.',
    progress: 'Moves reviewed',
    stop: 'Stop',
    resume: 'Resume',
    graph: 'Course of the game',
    firstStop: 'Where it turned',
    nextStop: 'Turning point',
    next: 'Next one',
    replay: 'Replay',
    tryAgain: 'Try again',
    showBetter: 'Better move',
    backToGame: 'Back to the game’s move',
    better: (move: string) => `Better: ${move}`,
    leadsTo: (outlook: string) => `With best play: ${outlook}.`,
    findBetter: (side: string) => `Find a better move for ${side}`,
    inTheGame: (move: string) => `The game had ${move}.`,
    checking: 'Let’s see…',
    sameAgain: 'That was the game’s move',
    closer: 'Better, but not the best',
    notYet: 'Not this one',
    foundBest: 'Yes, the best move!',
    foundGood: 'Yes, that works!',
    turningPoints: 'Turning points',
    tally: 'Verdicts',
    verdict: 'Verdict',
    provenCount: (proven: number, all: number) =>
      proven === all && all > 0
        ? 'Every verdict is proven.'
        : `Proven: ${proven} of ${all}. The rest are the computer’s estimates, dashed in the graph.`,
  },
  {
    verdicts: {
      forced: 'Erzwungen',
      best: 'Bester Zug',
      good: 'Guter Zug',
      mistake: 'Fehler',
      blunder: 'Patzer',
    },
    meanings: {
      best: 'Keiner war besser',
      good: 'Hält das Ergebnis',
      mistake: 'Macht es schwerer',
      blunder: 'Verschenkt Sieg oder Remis',
    },
    onlyMove: 'Es gab keinen anderen Zug.',
    keeps: { best: 'Der Computer findet nichts Besseres.', good: 'Der Zug verschenkt nichts.' },
    nothingSaves: (proven) =>
      proven
        ? 'Gegen fehlerfreies Spiel rettet kein Zug mehr die Partie.'
        : 'Vermutlich rettet kein Zug mehr die Partie.',
    oversights: {
      'misses-win': () => 'Ein anderer Zug hätte sofort gewonnen.',
      'allows-win': (other) => `Jetzt kann ${other} sofort gewinnen.`,
      'misses-mill': () => 'Hier ließ sich eine Mühle schließen.',
      'allows-mill': (other) => `Jetzt kann ${other} eine Mühle schließen.`,
      'allows-threat': (other) => `Jetzt kann ${other} eine Mühle erzwingen.`,
    },
    harder: (side) => `So wird es für ${side} schwerer.`,
    worseStill: (side) => `${side} stand schon schlecht und jetzt noch schlechter.`,
    drawToLoss: (proven) => `Aus dem Remis wird ${proven ? '' : 'wohl '}eine Niederlage.`,
    winToDraw: (proven) => `Aus dem Sieg wird ${proven ? '' : 'wohl '}nur ein Remis.`,
    winToLoss: (proven) => `Aus dem Sieg wird ${proven ? '' : 'wohl '}eine Niederlage.`,
    bestAnswer: (side, move) => `${side} antwortet am besten mit ${move}.`,
    outlook: 'Bei bestem Spiel:',
    unfinished: 'Ohne Ergebnis',
    noMoves: 'Es gibt keine Züge zum Auswerten.',
    yourErrors: (blunders, mistakes) =>
      blunders + mistakes > 0
        ? `Du hast ${blunders} Patzer und ${mistakes} Fehler gemacht.`
        : 'Der Computer findet bei dir keinen Fehler.',
    errors: (blunders, mistakes) =>
      blunders + mistakes > 0
        ? `Die Partie enthält ${blunders} Patzer und ${mistakes} Fehler.`
        : 'Der Computer findet in dieser Partie keinen Fehler.',
    looking: 'Jeder Zug wird geprüft …',
    stopped: 'Die Auswertung ist angehalten.',
    finished: 'Die Auswertung ist fertig.',
    progress: 'Ausgewertete Züge',
    stop: 'Stopp',
    resume: 'Weiter',
    graph: 'Verlauf der Partie',
    firstStop: 'Wo es kippte',
    nextStop: 'Wendepunkt',
    next: 'Zum nächsten',
    replay: 'Nachspielen',
    tryAgain: 'Noch mal',
    showBetter: 'Besserer Zug',
    backToGame: 'Zurück zum Partiezug',
    better: (move) => `Besser: ${move}`,
    leadsTo: (outlook) => `Bei bestem Spiel: ${outlook}.`,
    findBetter: (side) => `Finde einen besseren Zug für ${side}`,
    inTheGame: (move) => `In der Partie kam ${move}.`,
    checking: 'Mal sehen …',
    sameAgain: 'Das war der Partiezug',
    closer: 'Besser, aber da geht mehr',
    notYet: 'Leider nicht',
    foundBest: 'Ja, der beste Zug!',
    foundGood: 'Ja, das geht!',
    turningPoints: 'Wendepunkte',
    tally: 'Bewertungen',
    verdict: 'Bewertung',
    provenCount: (proven, all) =>
      proven === all && all > 0
        ? 'Jede Bewertung ist bewiesen.'
        : `Bewiesen: ${proven} von ${all}. Der Rest ist vom Computer geschätzt und im Verlauf gestrichelt.`,
  },
);
