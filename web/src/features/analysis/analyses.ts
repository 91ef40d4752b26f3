// The tab's analysis, and the earlier ones of this device. Opening another never loses one.

import { digest } from '../../game/digest.ts';
import { randomHex } from '../../game/game-record.ts';
import { readTreeLink, writeTreeLink } from '../../game/link.ts';
import { readStudyLink, writeStudyLink, type NamedTree } from '../../game/study-link.ts';
import { treeOfPgn } from '../../game/tree-pgn.ts';
import { analysisStore as saved } from '../../services/progress/analyses.ts';
import { fromLink, loadGame, loadStudyRecord } from '../../services/study/load-game.ts';
import { tryRead } from '../../shared/schema/versioned.ts';
import { startPosition, type Position } from '../../shared/wasm/rules.ts';
import { personal } from '../../services/identity/personal.ts';
import {
  branchesBelow,
  fromRecord,
  haveSameWork,
  nodesOf,
  readAnalysisRecord,
  readSavedAnalysis,
  toRecord,
  type Analysis,
  type AnalysisRecord,
} from './analysis-record.ts';
import { Study } from './study.svelte.ts';
import { Node } from './tree.svelte.ts';

export const ANALYSES_KEPT = 100;
/** What a link to an analysis has before its fields. */
const TREE_PREFIX = 'tree/';
const NOTES_PREFIX = 'notes/';

const inTab = personal<AnalysisRecord | undefined>({
  key: 'merels.analysis',
  area: 'sessionStorage',
  read: readAnalysisRecord,
  initial: () => undefined,
});

const readEntry = (entry: unknown) => tryRead(readSavedAnalysis, entry).record;
const readable = (entries: unknown[]) => entries.flatMap((entry) => readEntry(entry) ?? []);
const findSaved = (origin: string) =>
  readable(saved.latest().analyses).find((one) => one.origin === origin);

/** The latest first. */
export const savedAnalyses = (): (AnalysisRecord & { time: number })[] =>
  readable(saved.value.analyses);

export function keep(analysis: Analysis): void {
  const [before, record] = [inTab.latest(), toRecord(analysis)];
  inTab.set(record);
  const isKnown = (one: AnalysisRecord) =>
    before?.origin === one.origin && haveSameWork(before, one);
  const stored = findSaved(record.origin);
  const changedElsewhere = stored && !isKnown(stored) && !haveSameWork(stored, record);
  // What another tab has made of it stands, or is kept beside what this one makes.
  if (changedElsewhere && isKnown(record)) return;
  replace(record.origin, [
    ...(holdsWork(record) ? [{ ...record, time: Date.now() }] : []),
    ...(changedElsewhere ? [{ ...stored, origin: randomHex() }] : []),
  ]);
}

export function forget(origin: string): void {
  replace(origin, []);
  if (inTab.latest()?.origin === origin) inTab.set(toRecord(newAnalysis(startPosition())));
}

export const addressOfStudy = ({ id }: Study, root: Node, shown: Node): string =>
  `study/${id}/${[root, ...branchesBelow(root)].indexOf(shown)}`;

function replace(origin: string, entries: unknown[]): void {
  saved.update(({ analyses, ...rest }) => {
    const others = analyses.filter((entry) => readEntry(entry)?.origin !== origin);
    return { ...rest, analyses: [...entries, ...others].slice(0, ANALYSES_KEPT) };
  });
}

/** Whether it is more than the empty board, or than the game that it was opened from. */
function holdsWork({ origin, rules, start, moves, parents, comments }: AnalysisRecord): boolean {
  if (comments) return true;
  const [, game] = origin.split('@');
  if (game === undefined) return moves.length > 0 || start !== startPosition(rules).fen;
  return moves.join('') !== game || parents.some((parent, index) => parent !== index);
}

export function newAnalysis(start: Position, origin = randomHex()): Analysis {
  const root = new Node(start);
  return { origin, root, current: root };
}

/** Nothing of one whose moves are not legal. */
export function reopen(record: AnalysisRecord | undefined): Analysis | undefined {
  try {
    return fromRecord(record);
  } catch {
    return undefined;
  }
}

/** As this tab left it, unless another has gone on with it since. */
function findAnalysis(origin: string): Analysis | undefined {
  const [own, stored] = [inTab.latest(), findSaved(origin)];
  const isCurrent = own?.origin === origin && (!stored || haveSameWork(own, stored));
  return reopen(isCurrent ? own : stored);
}

/** The tab's last analysis, or else the device's, or else the empty board. */
export function resumeAnalysis(): Analysis {
  const last = inTab.latest() ?? readable(saved.latest().analyses)[0];
  return (last && findAnalysis(last.origin)) ?? newAnalysis(startPosition());
}

/** What an address names, with what has been tried in it since. Rejects as `loadGame` does. */
export async function loadAnalysis(path: string): Promise<Analysis> {
  const [kind, id = '', shown] = path.split('/');
  if (kind === 'study') {
    const record = await loadStudyRecord(id);
    const analysis = fromTree(record, path, shown);
    return { ...analysis, study: new Study(analysis.root, record.name, record) };
  }
  if (path.startsWith(TREE_PREFIX) || path.startsWith(NOTES_PREFIX)) {
    const read = path.startsWith(TREE_PREFIX) ? readTreeLink : readStudyLink;
    const tree: NamedTree = fromLink(() => read(path.slice(path.indexOf('/') + 1)));
    const origin = digest(path);
    return {
      ...(findAnalysis(origin) ??
        fromLink(() => fromTree(tree, origin, tree.comments ? undefined : '0'))),
      name: tree.name,
    };
  }
  const { pgnGame, address } = await loadGame(path);
  // A game's address stays the same while the game goes on.
  const origin = `${address ?? path}@${pgnGame.moves.join('')}`;
  return findAnalysis(origin) ?? fromTree(treeOfPgn(pgnGame), origin, address && shown);
}

/** At the node of that number, where the main line comes first; else at its first comment, or its end. */
function fromTree(tree: NamedTree, origin: string, shown?: string): Analysis {
  const nodes = nodesOf(tree);
  const [root] = nodes;
  return {
    origin,
    name: tree.name,
    root,
    current: nodes[Number(shown)] ?? nodes.find(({ comment }) => comment) ?? root.end,
  };
}

/** What follows the screen's name in its link. Nothing if it is only a game. */
export function linkTo(tree: NamedTree): string | undefined {
  if (tree.name || tree.comments) return NOTES_PREFIX + writeStudyLink(tree);
  return tree.parents.some((parent, index) => parent !== index)
    ? TREE_PREFIX + writeTreeLink(tree)
    : undefined;
}
