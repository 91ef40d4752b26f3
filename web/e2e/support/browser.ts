import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A name for the loopback address that the browser does not treat as secure. */
export const PLAIN_HOST = 'merels.test';

const folders = (process.env.PATH ?? '').split(delimiter);
const onPath = ['chromium-headless-shell', 'chromium']
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find(existsSync);

export const launchOptions = {
  executablePath: process.env.MERELS_CHROMIUM || onPath,
  args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, '--no-proxy-server', '--disable-gpu'],
};
