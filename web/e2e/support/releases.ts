// The apps that have been released, and one address at which a new build takes over from them.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';
import { APP, type Host } from './hosts.ts';

const ROOT = resolve(import.meta.dirname, '../../..');

export const RELEASES = readFileSync(join(ROOT, 'tests/release/commits.txt'), 'utf8')
  .trim()
  .split('\n');

/**
 * Unpacks a release's app. Its page and its build's id get a mark, so that it can be told from the
 * new build, and is replaced by it, even while the two are equal.
 */
export function unpackRelease(commit: string, folder: string): string {
  mkdirSync(folder, { recursive: true });
  const archive = join(folder, 'app.tar');
  execFileSync('git', ['archive', '-o', archive, `${commit}:crates/server/app`], { cwd: ROOT });
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  for (const [name, from, to] of [
    ['index.html', '<body', '<body data-released'],
    ['sw.js', '"id":"', '"id":"released-'],
  ] as const) {
    const file = join(folder, name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  }
  return folder;
}

export interface UpgradableHost extends Host {
  /** While false, the API's connections are dropped. */
  apiAnswers: boolean;
  /** Every path asked for since the upgrade. */
  requested: string[];
  upgrade(): void;
}

/** Serves the released app in front of the server's API, and after `upgrade` the server alone. */
export async function upgradableHost(released: string, server: string): Promise<UpgradableHost> {
  const forward: RequestListener = (incoming, outgoing) => {
    const { url: path, method, headers } = incoming;
    const onward = request(server, { path, method, headers, agent: false }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(onward).on('error', () => outgoing.destroy());
  };
  let files: RequestListener = sirv(released, { dev: true });
  const front = createServer((incoming, outgoing) => {
    const path = incoming.url ?? '';
    host.requested.push(path);
    if (!path.startsWith('/api/')) files(incoming, outgoing);
    else if (host.apiAnswers) forward(incoming, outgoing);
    else outgoing.destroy();
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  const host: UpgradableHost = {
    url: `http://127.0.0.1:${(front.address() as AddressInfo).port}/`,
    apiAnswers: true,
    requested: [],
    upgrade() {
      files = process.env.MERELS_APP ? sirv(APP, { dev: true }) : forward;
      host.requested = [];
    },
    async stop() {
      front.closeAllConnections();
      await once(front.close(), 'close');
    },
  };
  return host;
}
