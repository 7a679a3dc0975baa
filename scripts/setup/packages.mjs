import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { must, root } from './children.mjs';

const read = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));
/** npm writes this last, so an install that was cut off does not count. */
const INSTALLED = 'node_modules/.package-lock.json';

/** Nothing is installed yet, so this reads the two forms that `engines` uses: `^22.13` and `>=24`. */
export function nodeRefusal(version) {
  const ranges = read('package.json')
    .engines.node.split(' || ')
    .map((range) => {
      const floor = range.replace(/^\D+/, '');
      return { floor, major: range.startsWith('^') ? parseInt(floor) : null };
    });
  const admits = ({ floor, major }) =>
    version.localeCompare(floor, 'en', { numeric: true }) >= 0 &&
    (major === null || major === parseInt(version));
  if (ranges.some(admits)) return null;
  const names = ranges.map(({ floor, major }) =>
    major ? `${major} (from ${floor})` : `${floor} or later`,
  );
  const choice = new Intl.ListFormat('en', { type: 'disjunction' }).format(names);
  return `Houselights needs Node ${choice}; this is ${version}.`;
}

function checkNode() {
  const refusal = nodeRefusal(process.versions.node);
  if (!refusal) return;
  console.error(refusal);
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
