import type { GoalKind } from '../exercises/task.ts';
import { catalogue } from './catalogue.ts';

/** What lessons and puzzles both say. */
export const t = catalogue(
  {
    youPlay: (side: string) => `You: ${side}`,
    inHand: (men: number) => `${men} in hand`,
    controls: 'Controls',
    tryAgain: 'Try again',
    again: 'Again',
    watch: 'Watch the board.',
    goOn: (moves: number) =>
      `Good move! ${moves === 1 ? 'Now finish it.' : `You have ${moves} moves left.`}`,
    shown: 'That was the solution',
    missed: 'Not quite',
    wrongMan: 'Right mill, wrong man.',
    millComes: 'Now you cannot stop a mill.',
    cannotLast: 'You do not last until the draw.',
    tooLate: 'Now you cannot do it in time.',
    misses: {
      move: 'Try another move.',
      threat: 'Those men share no line of three. Stay on a line that runs through your man.',
      'cross-point': 'That point has fewer than four neighbours. Look where two lines cross.',
      free: 'Another move leaves your men more ways to go.',
      restrict: 'Another move leaves your opponent fewer ways to go.',
      mill: 'That closes no mill. You need three men on one drawn line.',
      'two-mills': 'That closes no mill, and you have no move to spare.',
      win: 'That does not end the game: your opponent can still play on.',
      draw: 'That does not hold the draw.',
      safe: 'That does not stop the mill.',
    } satisfies Record<GoalKind, string>,
    notSaved: 'This browser does not store your progress. It lasts until you close the page.',
    laterRelease:
      'Your progress belongs to a newer version of Merels. It is left as it is, and nothing new is saved until you update.',
    damaged: (field: string) =>
      `Your saved progress is damaged (“${field}”), so it starts afresh. A copy has been kept.`,
  },
  {
    youPlay: (side) => `Du: ${side}`,
    inHand: (men) => `${men} in der Hand`,
    controls: 'Steuerung',
    tryAgain: 'Noch einmal',
    again: 'Von vorn',
    watch: 'Schau aufs Brett.',
    goOn: (moves) =>
      `Guter Zug! ${moves === 1 ? 'Jetzt bring es zu Ende.' : `Dir bleiben ${moves} Züge.`}`,
    shown: 'Das war die Lösung',
    missed: 'Nicht ganz',
    wrongMan: 'Richtige Mühle, falscher Stein.',
    millComes: 'Jetzt ist eine Mühle nicht mehr zu verhindern.',
    cannotLast: 'So hältst du nicht bis zum Remis durch.',
    tooLate: 'Jetzt schaffst du es nicht mehr rechtzeitig.',
    misses: {
      move: 'Versuche einen anderen Zug.',
      threat:
        'Diese Steine stehen auf keiner gemeinsamen Linie. Bleib auf einer Linie deines Steins.',
      'cross-point': 'Dieser Punkt hat keine vier Nachbarn. Suche, wo sich zwei Linien kreuzen.',
      free: 'Ein anderer Zug lässt deinen Steinen mehr Wege.',
      restrict: 'Ein anderer Zug lässt deinem Gegner weniger Wege.',
      mill: 'Das schließt keine Mühle. Du brauchst drei Steine auf einer gezeichneten Linie.',
      'two-mills': 'Das schließt keine Mühle, und du hast keinen Zug zu verschenken.',
      win: 'Das beendet die Partie nicht: Dein Gegner kann weiterspielen.',
      draw: 'Das hält das Remis nicht.',
      safe: 'Das verhindert die Mühle nicht.',
    },
    notSaved:
      'Dieser Browser speichert deinen Fortschritt nicht. Er bleibt nur, bis du die Seite schließt.',
    laterRelease:
      'Dein Fortschritt gehört zu einer neueren Version von Merels. Er bleibt, wie er ist, und bis zum Update wird nichts Neues gespeichert.',
    damaged: (field) =>
      `Dein gespeicherter Fortschritt ist beschädigt („${field}“) und beginnt von vorn. Eine Kopie bleibt erhalten.`,
  },
);
