import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { must, root } from './children.mjs';

const read = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));
/** npm writes this last, so an install that was cut off does not count. */
const INSTALLED = 'node_modules/.package-lock.json';

function checkNode() {
  const floor = read('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(floor, 'en', { numeric: true }) >= 0) return;
  console.error(`Houselights needs Node ${floor} or later; this is ${process.versions.node}.`);
  process.exit(1);
}

function matchesLockfile() {
  const installed = read(INSTALLED).packages;
  return Object.entries(read('package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/** Installs the locked packages, unless they are there. */
export async function ensurePackages() {
  checkNode();
  if (existsSync(join(root, INSTALLED)) && matchesLockfile()) return;
  const fresh = !existsSync(join(root, 'node_modules'));
  const flags = ['--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  await must('Installing packages', 'npm', [fresh ? 'ci' : 'install', ...flags]);
}
