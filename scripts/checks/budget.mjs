// The JavaScript that the home page loads before any interaction, from the browser build's manifest.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../setup/children.mjs';

const BUDGET_BYTES = 210_000;
/** A string that each library's code keeps through minification. */
const ON_DEMAND_ONLY = {
  axios: 'ERR_BAD_OPTION_VALUE',
  Formik: 'SUBMIT_ATTEMPT',
  'hls.js': 'hlsManifestParsed',
  three: 'WebGLRenderer',
  ethers: 'BUFFER_OVERRUN',
};

const client = resolve(root, process.env.WEB_DIR ?? 'apps/web/dist', 'client');
const manifest = JSON.parse(readFileSync(resolve(client, '.vite/manifest.json'), 'utf8'));

const chunks = new Set(['index.html']);
for (const name of chunks) manifest[name].imports?.forEach((imported) => chunks.add(imported));
const scripts = [...chunks].map((name) => readFileSync(resolve(client, manifest[name].file)));

const bytes = scripts.reduce((sum, script) => sum + gzipSync(script, { level: 9 }).length, 0);
const strays = Object.entries(ON_DEMAND_ONLY).filter(([, mark]) =>
  scripts.some((script) => script.includes(mark)),
);

console.log(
  `Home page: ${(bytes / 1000).toFixed(1)} kB of gzipped JavaScript in ${scripts.length} files; the budget is ${BUDGET_BYTES / 1000} kB.`,
);
for (const [name] of strays) console.error(`${name} is in the first load. Import it on demand.`);
process.exit(bytes > BUDGET_BYTES || strays.length > 0 ? 1 : 0);
