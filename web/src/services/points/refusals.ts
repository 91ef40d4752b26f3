import type { WinOutcome } from '../../game/win-record.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';

/** Why the server did not count a win. */
export function describeRefusal({ code, move }: WinOutcome): string {
  // The server counts each side's turn; the move list numbers them in pairs.
  const number = move && Math.ceil(move / 2);
  if (code === 'illegal-move' && number) return t.points.illegalMove({ move: number });
  if (code === 'wrong-computer-move' && number) return t.points.wrongComputerMove({ move: number });
  const known = Object.entries(t.points.refusals).find(([name]) => name === code);
  return known?.[1] ?? t.points.otherRefusal({ code });
}
