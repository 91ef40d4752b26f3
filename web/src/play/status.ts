import { describePly, instruction } from '../board/wording.ts';
import { masterData } from '../engine/master-data.svelte.ts';
import { sideName, t as words } from '../messages/game.ts';
import { t as masterText } from '../messages/master.ts';
import { t } from '../messages/play.ts';
import type { Computer } from './computer.svelte.ts';
import { endsInFirstFlight } from './game.ts';
import type { Table } from './table.svelte.ts';
import { facesMaster } from './unranked-note.ts';

export interface Status {
  headline: string;
  /** What to do now. */
  line: string;
  tone?: 'refusal' | 'news';
}

/** The words above the board while a game goes on. */
export function statusOf(table: Table, computer: Computer): Status {
  if (!table.live) {
    const last = table.plies.at(-1);
    const line = `${last ? describePly(last) : t.atStart} ${t.tapToReturn}`;
    return { headline: t.lookingBack, line };
  }
  const turn = t.turn(sideName(table.position.turn));
  return { headline: table.pending ? words.mill : turn, ...advice(table, computer) };
}

function advice(table: Table, computer: Computer): Omit<Status, 'headline'> {
  const { input, hint, plies, position } = table;
  if (input?.refused) return { line: instruction(input), tone: 'refusal' };
  if (computer.failure) return { line: t.computerFailed(computer.failure), tone: 'refusal' };
  if (computer.pending) return { line: t.computerTakes(sideName(position.turn)) };
  const waits = masterData.state === 'loading' && facesMaster(table.game.record);
  if (!input) return { line: waits ? masterText.loading : t.thinking };
  if (hint && !hint.found) return { line: t.hintComing };
  const hinted = hint?.found?.words(input.pending);
  if (hinted) return { line: hinted, tone: 'news' };
  const last = plies.at(-1);
  if (last && !input.selected && !input.pending && endsInFirstFlight(plies)) {
    return { line: t.firstFlight(sideName(last.side)), tone: 'news' };
  }
  return { line: instruction(input) };
}
