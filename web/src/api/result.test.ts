import createClient from 'openapi-fetch';
import { expect, test } from 'vitest';
import { resultOf } from './result.ts';
import type { paths } from './schema.d.ts';

function askWith(fetch: () => Promise<Response>) {
  return resultOf(createClient<paths>({ baseUrl: 'http://merels.test', fetch }).GET('/api/v1/me'));
}

test.each([
  [200, '<!doctype html>', 'no-api'],
  [200, '', 'no-api'],
  [404, 'Not Found', 'no-api'],
  [403, '<Error/>', 'no-api'],
  [502, '<h1>Bad Gateway</h1>', 'unreachable'],
  [422, '{"message":"from a proxy"}', 'unreachable'],
  [401, '{"status":401,"code":"not-signed-in"}', 'not-signed-in'],
])('%i with %j is %s', async (status, body, code) => {
  const { failure } = await askWith(async () => new Response(body, { status }));
  expect(failure?.code).toBe(code);
});

test('no connection is a failure, not an exception', async () => {
  const { failure } = await askWith(() => Promise.reject(new TypeError('Failed to fetch')));
  expect(failure).toEqual({ code: 'unreachable' });
});
