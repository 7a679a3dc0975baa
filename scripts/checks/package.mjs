// Proves that the two libraries work as published: built, packed and installed in an empty Vite app.
import { chromium } from '@playwright/test';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { build, preview } from 'vite';
import { root } from '../setup/children.mjs';
import { findChromium } from '../setup/programs.mjs';

const HEAVY =
  /node_modules\/(formik|yup|hls\.js|media-chrome|three|markdown-to-jsx)\/|@houselights\/ui\/dist\/(player|forms)\//;

const app = mkdtempSync(join(tmpdir(), 'houselights-package-'));
const passed = (what) => console.log(`✓ ${what}`);

function output(command, args, cwd) {
  const shell = process.platform === 'win32' && command === 'npm';
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, shell, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout.trim();
}

async function pack(name) {
  const folder = join(root, 'packages', name);
  output('npm', ['run', '-s', 'build'], folder);
  const file = join(app, output('npm', ['pack', '--silent', '--pack-destination', app], folder));
  const { messages, pkg } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(file)).buffer },
    level: 'warning',
  });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
  );
  passed(`${pkg.name} builds and passes publint`);
  return file;
}

/** The modules that end up in a build of one entry. */
async function bundled(input) {
  const { output: chunks } = await build({
    root: app,
    configFile: false,
    logLevel: 'error',
    build: {
      minify: false,
      reportCompressedSize: false,
      rollupOptions: { input: join(app, input), onwarn: () => undefined },
    },
  });
  return chunks.flatMap((chunk) => chunk.moduleIds ?? []);
}

async function renderedPlan() {
  const server = await preview({
    root: app,
    configFile: false,
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    await page.goto(server.resolvedUrls.local[0]);
    return await page
      .getByRole('group', { name: 'SAPPHIRE' })
      .evaluate((card) => ({ text: card.innerText, radius: getComputedStyle(card).borderRadius }));
  } finally {
    await browser.close();
    await server.close();
  }
}

try {
  cpSync(new URL('consumer', import.meta.url), app, { recursive: true });
  const tarballs = [await pack('contracts'), await pack('ui')];
  output(
    'npm',
    ['install', '--prefer-offline', '--no-audit', '--no-fund', '--ignore-scripts', ...tarballs],
    app,
  );

  output(process.execPath, [join(root, 'node_modules/typescript/bin/tsc')], app);
  passed('its types resolve, with the theme’s augmentation');

  const modules = await bundled('button.tsx');
  assert.ok(
    modules.some((id) => id.endsWith('/Button/Button.js')),
    'The button is not in the bundle.',
  );
  assert.deepEqual(
    modules.filter((id) => HEAVY.test(id)),
    [],
  );
  passed('one button pulls in no Formik or player');

  await bundled('index.html');
  const { text, radius } = await renderedPlan();
  assert.match(text, /\$24\.99 per\s3 Months/);
  assert.equal(radius, '20px');
  passed('a plan card renders, themed');
} finally {
  rmSync(app, { recursive: true, force: true });
}
