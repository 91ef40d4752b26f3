// A game or a position in an address: `VERSION/START/MOVES/RESULT/CHECK`. Later releases must read
// version 1. It uses no character that a messenger would take for the end of a link.

import { startPosition } from '../wasm/rules.ts';
import type { Sheet, Standing } from '../wasm/study.ts';
import { digest } from './digest.ts';

const VERSION = 1;
const NONE = '-';
/** The longest game needs about 3,000 characters. */
const LONGEST = 10_000;
const MOVE = /[a-g][1-7](?:-[a-g][1-7])?(?:x[a-g][1-7])?/g;
const START = /^(...)(...)(...)(......)(...)(...)(...)-(.)-(\d)-(\d)-(\d\d?)$/;
const RESULTS = { white: 'w', black: 'b', draw: 'd' } satisfies Record<Standing, string>;

export type Linked = Pick<Sheet, 'start' | 'moves' | 'result'>;

export class BadLink extends Error {
  constructor(readonly fault: 'damaged' | 'later-release') {
    super(`bad link: ${fault}`);
  }
}

/** Without this, a link that was cut short would pass for a shorter game. */
const check = (body: string) => digest(body).slice(0, 8);

/** What follows the screen's name in the address. */
export function writeLink({ start, moves, result }: Linked): string {
  const board = start.replaceAll('/', '').replaceAll('.', 'o').replaceAll(' ', '-');
  const body = [
    VERSION,
    start === startPosition().text ? NONE : board,
    moves.join('') || NONE,
    result ? RESULTS[result] : NONE,
  ].join('/');
  return `${body}/${check(body)}`;
}

/** Throws a `BadLink`. Whether the position and the moves are legal is for the rules to say. */
export function readLink(text: string): Linked {
  if (text.length > LONGEST) throw new BadLink('damaged');
  // A link at the end of a sentence often takes the full stop or the bracket with it.
  const fields = text.replace(/[.,;:!?)/]+$/, '').split('/');
  const [version = '', start = '', moves = '', result = '', sum] = fields;
  if (/^\d{1,3}$/.test(version) && Number(version) > VERSION) throw new BadLink('later-release');
  const whole = fields.length === 5 && sum === check(fields.slice(0, 4).join('/'));
  if (!whole || version !== String(VERSION)) throw new BadLink('damaged');
  return { start: readStart(start), moves: readMoves(moves), result: readResult(result) };
}

function readStart(field: string): string {
  if (field === NONE) return startPosition().text;
  if (!START.test(field)) throw new BadLink('damaged');
  return field.replace(START, '$1/$2/$3/$4/$5/$6/$7 $8 $9 $10 $11').replaceAll('o', '.');
}

function readMoves(field: string): string[] {
  const moves = field.match(MOVE) ?? [];
  if ((moves.join('') || NONE) !== field) throw new BadLink('damaged');
  return [...moves];
}

function readResult(field: string): Standing | undefined {
  const standings = Object.keys(RESULTS) as Standing[];
  const standing = standings.find((standing) => RESULTS[standing] === field);
  if (!standing && field !== NONE) throw new BadLink('damaged');
  return standing;
}
