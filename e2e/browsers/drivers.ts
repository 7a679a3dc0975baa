import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { freePort } from '../../scripts/setup/freePort.mjs';
import { findFirefox } from '../../scripts/setup/programs.mjs';

const FIREFOX_PREFERENCES = {
  // No name but `localhost` resolves, which stops whatever the rest leave on.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,

  // Fewer processes and frames leave more of the processor to the site.
  'dom.ipc.processPrelaunch.enabled': false,
  'layout.frame_rate': 20,

  'devtools.console.stdout.content': true,
  'media.navigator.permission.disabled': true,
  'media.navigator.streams.fake': true,
  'media.peerconnection.ice.loopback': true,
  'media.peerconnection.ice.obfuscate_host_addresses': false,
  'media.volume_scale': '0',
  'ui.prefersReducedMotion': 1,
};

/** `fault` matches the lines in which the browser prints a page's uncaught and console errors. */
const ENGINES = {
  Firefox: {
    command: (port: number) => ['geckodriver', `--port=${port}`, '--websocket-port=0'],
    capabilities: {
      'moz:firefoxOptions': {
        binary: findFirefox(),
        args: ['-headless'],
        prefs: FIREFOX_PREFERENCES,
      },
    },
    width: 1280,
    // Without it, a release build ignores `services.settings.server`.
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    fault: /^(JavaScript error|console\.error): .*http:\/\/localhost/,
  },
  WebKit: {
    command: (port: number) => [
      ...['xvfb-run', '--auto-servernum', 'dbus-run-session'],
      ...['WebKitWebDriver', `--port=${port}`],
    ],
    capabilities: {
      'webkitgtk:browserOptions': {
        args: ['--automation', '--enable-write-console-messages-to-stdout=true'],
      },
    },
    // A large phone's, and as narrow as its window goes.
    width: 450,
    // With no GPU, compositing is slow, and leaves the video out of screenshots.
    env: { NO_AT_BRIDGE: '1', GTK_A11Y: 'none', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    fault: /CONSOLE (JS|SECURITY)? ?ERROR/,
  },
};

export type Engine = keyof typeof ENGINES;

/** Starts a browser with an empty profile. Selenium only talks to the driver, so its manager never runs. */
export async function startBrowser(engine: Engine, onFault: (line: string) => void) {
  const { command, capabilities, width, env, fault } = ENGINES[engine];
  const home = mkdtempSync(join(tmpdir(), 'houselights-browser-'));
  const port = await freePort();
  const [program, ...args] = command(port);
  const child = spawn(program, args, {
    // A group of its own, so that the display and the browser end with it.
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', ...env },
  });
  const exited = once(child, 'exit');
  const output: string[] = [];
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on('line', (line) => {
      output.push(line);
      if (fault.test(line)) onFault(`${engine}: ${line}`);
    });

  const kill = () => child.exitCode ?? child.signalCode ?? process.kill(-child.pid);
  process.once('exit', kill);
  async function stop() {
    process.off('exit', kill);
    kill();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000, intervals: [100] });
    const executor = new Executor(new HttpClient(address));
    const driver = WebDriver.createSession(executor, new Capabilities(capabilities));
    await driver.manage().window().setRect({ x: 0, y: 0, width, height: 900 });
    return { driver, output, stop };
  } catch (cause) {
    await stop();
    throw new Error(`${engine} did not start.\n${output.join('\n')}`, { cause });
  }
}
