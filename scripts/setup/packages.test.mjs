import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import semver from 'semver';
import { nodeRefusal } from './packages.mjs';

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const { engines } = JSON.parse(read('package.json'));
const versions = Array.from(
  { length: 12 * 30 },
  (_, n) => `${18 + (n % 12)}.${Math.floor(n / 12)}.0`,
);
const admitted = versions.filter((version) => semver.satisfies(version, engines.node));

test('every Node that engines admits can install every locked package', () => {
  const unfit = Object.entries(JSON.parse(read('package-lock.json')).packages).filter(
    ([, locked]) =>
      !locked.optional &&
      admitted.some((version) => !semver.satisfies(version, locked.engines?.node ?? '*')),
  );
  expect(unfit.map(([path]) => path)).toEqual([]);
});

test('the first start admits the same, and names them as the README does', () => {
  expect(versions.filter((version) => !nodeRefusal(version))).toEqual(admitted);
  const [, choice] = /needs (.*); this is 22\.12\.0/.exec(nodeRefusal('22.12.0'));
  expect(read('README.md')).toContain(choice);
});
