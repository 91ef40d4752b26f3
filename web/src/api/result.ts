import { isObject } from '../shared/schema/versioned.ts';
import type { Problem } from './types.ts';

/**
 * The server's refusal, or one of two failures that it cannot report itself: `unreachable` (no
 * connection, or a gateway's error page) and `no-api` (a host that only serves files).
 */
export interface Failure extends Partial<Omit<Problem, 'code'>> {
  code: Problem['code'] | 'unreachable' | 'no-api' | DeviceCode;
}

/** What the app finds out for itself. */
type DeviceCode = 'passkey-cancelled' | 'passkey-exists' | 'reset-link-spent';

export type ApiResult<Data> =
  { data: Data; failure?: undefined } | { data?: undefined; failure: Failure };

interface Exchange<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

/** What hosts of static files say to an address or a method that they do not have. */
const NOT_HERE = [403, 404, 405, 410, 501];

/** Never rejects. Only JSON is taken for the server's word: a web page may be anybody's. */
export async function resultOf<Data>(request: Promise<Exchange<Data>>): Promise<ApiResult<Data>> {
  try {
    const { data, error, response } = await request;
    if (response.status === 204 || isObject(data)) return { data: data as Data };
    if (isProblem(error)) return { failure: error };
    const absent = response.ok || NOT_HERE.includes(response.status);
    return { failure: { code: absent ? 'no-api' : 'unreachable' } };
  } catch (error) {
    // Some hosts answer every unknown address with the app's own page.
    return { failure: { code: error instanceof SyntaxError ? 'no-api' : 'unreachable' } };
  }
}

const isProblem = (body: unknown): body is Problem =>
  isObject(body) && typeof body.code === 'string' && typeof body.status === 'number';
