// Firefox and WebKit as a system ships them. Playwright drives only its own builds of these.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';

type Use = (driver: WebDriver) => Promise<void>;

const START_TIMEOUT_MS = 120_000;

export const BROWSERS = {
  async Firefox(use: Use, home: string) {
    const program = process.env.MERELS_GECKODRIVER ?? 'geckodriver';
    const options = { args: ['-headless'], prefs: { 'intl.accept_languages': 'en-GB' } };
    const capabilities = { browserName: 'firefox', 'moz:firefoxOptions': options };
    await drive(program, { HOME: home }, capabilities, use);
  },

  async WebKit(use: Use, home: string) {
    const screen = ['-screen', '0', '1400x1000x24'];
    const xvfb = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', ...screen], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await once(xvfb, 'spawn');
    try {
      const display = String(await once(xvfb.stdout, 'data')).trim();
      const variables = {
        HOME: home,
        DISPLAY: `:${display}`,
        GDK_BACKEND: 'x11',
        LC_ALL: 'C.UTF-8',
        // Without a graphics card, compositing takes most of the processor's time.
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      };
      await drive('WebKitWebDriver', variables, {}, use);
    } finally {
      xvfb.kill();
    }
  },
};

async function drive(program: string, variables: object, capabilities: object, use: Use) {
  const service = new DriverService.Builder(program)
    .setHostname('127.0.0.1')
    .setPort(await freePort())
    .addArguments('--host=127.0.0.1')
    .setEnvironment({ ...process.env, ...variables } as Record<string, string>)
    .build();
  try {
    const executor = new Executor(new HttpClient(await service.start(START_TIMEOUT_MS)));
    const driver = WebDriver.createSession(executor, capabilities);
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    await use(driver).finally(() => driver.quit());
  } finally {
    await service.kill();
  }
}

/** WebKit's driver cannot tell which port it was given. */
async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
