import type { ApiResult } from '../../api/result.ts';
import type { WinReceipt } from '../../api/types.ts';
import type { WinOutcome } from '../../game/win-record.ts';

export type DelayReason =
  'unreachable' | 'busy' | 'signed-out' | 'rate-limited' | 'weekly-cap' | 'unknown-version';

/** Why a win must be sent again, and which others need not be tried meanwhile. */
export interface Delay {
  reason: DelayReason;
  scope: 'account' | 'level' | 'win';
  /** How long the server asked for, if it did. */
  seconds?: number;
}

/** An answer either settles a win for good or delays it. Whatever is not understood delays it. */
export function outcomeOf({ data, failure }: ApiResult<WinReceipt>): WinOutcome | Delay {
  if (!failure) {
    if (typeof data?.outcome !== 'string') return { reason: 'unreachable', scope: 'account' };
    return { code: data.points > 0 ? 'credited' : data.outcome };
  }
  const { code, status, move_number: move, retry_after: seconds } = failure;
  switch (code) {
    case 'unreachable':
    case 'no-api':
      return { reason: 'unreachable', scope: 'account' };
    case 'not-signed-in':
    case 'wrong-account':
      return { reason: 'signed-out', scope: 'account' };
    case 'busy':
    case 'unavailable':
      return { reason: 'busy', scope: 'account', seconds };
    case 'rate-limited':
      return { reason: code, scope: 'account', seconds };
    case 'weekly-cap':
      return { reason: code, scope: 'level', seconds };
    case 'unknown-version':
      return { reason: code, scope: 'win', seconds: Infinity };
  }
  if (status === 409 || status === 422) return move ? { code, move } : { code };
  // The trouble may lie in this one win, which must not stop those behind it.
  return { reason: 'busy', scope: 'win', seconds };
}
