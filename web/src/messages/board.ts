import { catalogue } from './catalogue.ts';

/** What screen readers hear of the board. */
export const t = catalogue(
  {
    board: 'Board',
    empty: 'empty',
    man: (side: string) => `${side.toLowerCase()} man`,
    noMen: 'no men',
    selected: 'selected',
    target: 'possible destination',
    removable: 'can be taken',
    lastMove: 'last move',
    focus: 'marked',
    keys: 'Use the arrow keys or type a point’s name, such as d2, then press Enter.',
  },
  {
    board: 'Spielbrett',
    empty: 'frei',
    man: (side) => `Stein von ${side}`,
    noMen: 'keine Steine',
    selected: 'ausgewählt',
    target: 'mögliches Ziel',
    removable: 'kann geschlagen werden',
    lastMove: 'letzter Zug',
    focus: 'markiert',
    keys: 'Nutze die Pfeiltasten oder tippe den Namen eines Punkts, etwa d2, und drücke dann Enter.',
  },
);
