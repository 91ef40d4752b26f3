import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import sirv from 'sirv';

export interface Host {
  url: string;
  stop(): Promise<void>;
}

/** The built app: the committed bundle, unless `MERELS_APP` names another folder, such as `dist`. */
export const APP = resolve(
  import.meta.dirname,
  '../..',
  process.env.MERELS_APP ?? '../crates/server/app',
);

const SUB_PATH = '/games/merels/';

/** Serves a folder as a plain web host would, from a sub-path and with no API. */
export async function staticHost(folder = APP): Promise<Host> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    async stop() {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
}

export interface ServerHost extends Host {
  /** Kills it, and after `meanwhile` starts it again on the same database, at a new `url`. */
  restart(meanwhile: () => Promise<void>): Promise<void>;
  /** What one of the host's commands prints, for the same database. */
  run(...command: string[]): string;
}

/** Runs `merels serve` on a database of its own. */
export async function merelsServer(binary: string, ...extra: string[]): Promise<ServerHost> {
  const folder = mkdtempSync(join(tmpdir(), 'merels-e2e-'));
  const database = `sqlite:${join(folder, 'merels.sqlite')}`;
  const options = ['--listen', '127.0.0.1:0', '--no-open', '--database', database, ...extra];
  let server = await serve(binary, options);
  return {
    get url() {
      return server.url;
    },
    run: (...command) =>
      execFileSync(binary, [...command, '--database', database], { encoding: 'utf8' }),
    async restart(meanwhile) {
      await server.end('SIGKILL');
      await meanwhile();
      server = await serve(binary, options);
    },
    async stop() {
      await server.end('SIGTERM');
      rmSync(folder, { recursive: true });
    },
  };
}

async function serve(binary: string, options: string[]) {
  const server = spawn(binary, ['serve', ...options], { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(server, 'exit');
  const end = async (signal: NodeJS.Signals) => {
    server.kill(signal);
    await exited;
  };
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/\S+/.exec(line)?.[0];
    if (url) return { url, end };
  }
  throw new Error(`${binary} ended without printing its address: ${await exited}`);
}
