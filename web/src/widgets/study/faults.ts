// Why a position or a record is refused.

import { colourOf } from '../../services/narration/sides.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import type { RecordFault, SetupFault } from '../../shared/wasm/records.ts';

export function describeSetupFault(fault: SetupFault): string {
  switch (fault.kind) {
    case 'too-many-men':
      return t.faults.tooManyMen({
        colour: colourOf(fault.side),
        men: fault.men,
        most: fault.most,
      });
    case 'too-few-men':
      return t.faults.tooFewMen({ colour: colourOf(fault.side), least: fault.least });
    case 'hands-out-of-turn':
      return fault.side === 'white'
        ? t.faults.handsEqual({ colour: colourOf('white') })
        : t.faults.handAhead({ colour: colourOf('black'), rival: colourOf('white') });
    case 'quiet-past-limit':
      return t.faults.quietPastLimit({ limit: fault.limit });
    case 'quiet-while-placing':
      return t.faults.quietWhilePlacing;
    case 'off-board':
      return t.faults.offBoard(fault);
    case 'other':
      return fault.message;
  }
}

function describeCause({ cause, quote, setup, message }: RecordFault): string {
  if (setup) return describeSetupFault(setup);
  if (cause === 'not-a-move' && !quote) return t.faults.notAMove;
  const words = t.faults.causes[cause];
  return typeof words === 'string' ? words : words({ quote, detail: message });
}

export function describeRecordFault(fault: RecordFault): string {
  const { game, line, turn, cause, fatal } = fault;
  const reason = describeCause(fault);
  if (cause === 'no-game' || (cause === 'not-text' && game === 1)) return reason;
  const text = turn
    ? t.faults.atMove({ game, line, number: turn[0], colour: colourOf(turn[1]), reason })
    : t.faults.atLine({ game, line, reason });
  return sentences(text, fatal && t.faults.stopped);
}
