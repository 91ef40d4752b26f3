// A game or a position in an address: `VERSION/START/MOVES/RESULT/CHECK`; and an analysis, with its
// variations: `VERSION/START/TREE/CHECK`. Later releases must read version 1. Neither uses a
// character that a messenger would take for the end of a link.

import type { GameResult, PgnGame } from '../shared/wasm/records.ts';
import { startPosition } from '../shared/wasm/rules.ts';
import { digest } from './digest.ts';

const VERSION = 1;
const NONE = '-';
/** The longest game needs about 3,000 characters, and an analysis about five for each move. */
const LONGEST = { game: 10_000, tree: 100_000 };
const MOVE = /[a-g][1-7](?:-[a-g][1-7])?(?:x[a-g][1-7])?/g;
/** In a tree, `v3` says that the next move is played after the third, and not after the last. */
const MOVE_OR_BRANCH = new RegExp(`(?:v(\\d+))?(${MOVE.source})`, 'g');
const START = /^(...)(...)(...)(......)(...)(...)(...)-(.)-(\d)-(\d)-(\d\d?)$/;
const RESULTS = { white: 'w', black: 'b', draw: 'd' } satisfies Record<GameResult, string>;

export type LinkedGame = Pick<PgnGame, 'start' | 'moves' | 'result'>;

export interface MoveTree {
  start: string;
  moves: string[];
  /** For each move, the node that it is played in: 0 is the start, and N is after the Nth move. */
  parents: number[];
}

export class BadLink extends Error {
  constructor(readonly fault: 'damaged' | 'later-release') {
    super(`bad link: ${fault}`);
  }
}

/** What follows the screen's name in the address. */
export function writeLink({ start, moves, result }: LinkedGame): string {
  return writeFields(start, moves.join(''), result ? RESULTS[result] : '');
}

/** Throws a `BadLink`. Whether the position and the moves are legal is for the rules to say. */
export function readLink(text: string): LinkedGame {
  const [start = '', moves = '', result = ''] = readFields(text, 3, LONGEST.game);
  return {
    start: readStart(start),
    moves: tokens(moves, MOVE).map(([move]) => move),
    result: readResult(result),
  };
}

export function writeTreeLink({ start, moves, parents }: MoveTree): string {
  const branch = (index: number) => (parents[index] === index ? '' : `v${parents[index]}`);
  return writeFields(start, moves.map((move, index) => branch(index) + move).join(''));
}

/** Throws a `BadLink`. */
export function readTreeLink(text: string): MoveTree {
  const [start = '', tree = ''] = readFields(text, 2, LONGEST.tree);
  const found = tokens(tree, MOVE_OR_BRANCH);
  return {
    start: readStart(start),
    moves: found.map(([, , move = '']) => move),
    parents: found.map(([, parent], index) => Number(parent ?? index)),
  };
}

/** Without this, a link that was cut short would pass for a shorter game. */
const check = (body: string) => digest(body).slice(0, 8);

function writeFields(start: string, ...others: string[]): string {
  const board = start.replaceAll('/', '').replaceAll('.', 'o').replaceAll(' ', '-');
  const fields = [start === startPosition().text ? '' : board, ...others];
  const body = [VERSION, ...fields.map((field) => field || NONE)].join('/');
  return `${body}/${check(body)}`;
}

function readFields(text: string, count: number, longest: number): string[] {
  if (text.length > longest) throw new BadLink('damaged');
  // A link at the end of a sentence often takes the full stop or the bracket with it.
  const [version = '', ...fields] = text.replace(/[.,;:!?)/]{1,9}$/, '').split('/');
  if (/^\d{1,3}$/.test(version) && Number(version) > VERSION) throw new BadLink('later-release');
  const sum = fields.pop();
  const whole = fields.length === count && sum === check([version, ...fields].join('/'));
  if (!whole || version !== String(VERSION)) throw new BadLink('damaged');
  return fields;
}

function readStart(field: string): string {
  if (field === NONE) return startPosition().text;
  if (!START.test(field)) throw new BadLink('damaged');
  return field.replace(START, '$1/$2/$3/$4/$5/$6/$7 $8 $9 $10 $11').replaceAll('o', '.');
}

/** The matches that together make up the whole field. */
function tokens(field: string, token: RegExp): RegExpExecArray[] {
  const found = [...field.matchAll(token)];
  if ((found.map(([text]) => text).join('') || NONE) !== field) throw new BadLink('damaged');
  return found;
}

function readResult(field: string): GameResult | undefined {
  const results = Object.keys(RESULTS) as GameResult[];
  const result = results.find((known) => RESULTS[known] === field);
  if (!result && field !== NONE) throw new BadLink('damaged');
  return result;
}
