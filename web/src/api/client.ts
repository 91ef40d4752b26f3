import createClient from 'openapi-fetch';
import type { paths } from './schema.d.ts';

const TIMEOUT_MS = 30_000;

/** The API beside this page, so that a copy of the app in some folder asks no stranger. */
export const api = createClient<paths>({
  baseUrl: new URL('.', location.href).href,
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
});
