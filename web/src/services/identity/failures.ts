import type { Failure } from '../../api/result.ts';
import { identity } from './identity.svelte.ts';
import { formatRelative } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';

/** What some codes mean for one request. */
export type FailureWords = Partial<Record<Failure['code'], string>>;

/** Why a request came to nothing. */
export function describeFailure(
  { code, detail, retry_after: seconds }: Failure,
  words?: FailureWords,
): string {
  const own = words?.[code];
  if (own !== undefined) return own;
  if (code === 'rate-limited')
    return t.failures.rateLimited({ when: formatRelative(seconds || 60) });
  // A login page of a Wi-Fi network answers as a host without an API does.
  if (code === 'no-api' && !identity.noApi) return t.failures.codes.unreachable;
  const known: Partial<Record<string, string>> = t.failures.codes;
  return known[code] ?? t.failures.other({ detail: detail ?? code });
}
