import { posix } from 'node:path';

/** How many test files one changed file may bring in. A server test starts a whole site. */
const MOST = { server: 3, other: 12 };
/** These import every module, so to be reached through them says nothing. */
const WIRING = /^apps\/server\/src\/(app|testing)\//;
/** These start and kill whole processes, and run only when they change. */
const SLOW = /\/(kill|processes)\.test\.ts$/;

export const isTest = (file) => /\.test\.(tsx?|mjs)$/.test(file);
const isOnServer = (file) => file.startsWith('apps/server/');

/** The file and all that import it, by the number of imports between them. */
function distancesFrom(file, imports) {
  const distances = new Map([[file, 0]]);
  for (const [reached, distance] of distances) {
    for (const [importer, imported] of imports) {
      if (distances.has(importer) || !imported.includes(reached)) continue;
      if (isTest(importer) || !WIRING.test(importer)) distances.set(importer, distance + 1);
    }
  }
  return distances;
}

/** The addresses of the calls that a folder declares, with any value for their parameters. */
function callsOf(folder, { imports, read }) {
  const source = [...imports.keys()]
    .filter((file) => posix.dirname(file) === folder && !isTest(file))
    .map(read);
  const paths = new Set(source.join('\n').match(/(?<=['`])\/(api|auth)\/[\w/:${}-]+/g));
  return [...paths]
    .map((path) => path.replace(/:\w+|\$\{[^/]*/g, '[^/\\s]+'))
    .filter((path) => /^\/\w+\/.*[a-z]{2}/.test(path))
    .map((path) => new RegExp(path));
}

function nearestTo(file, project) {
  const folder = posix.dirname(file);
  const distances = distancesFrom(file, project.imports);
  const calls = isOnServer(file) ? callsOf(folder, project) : [];
  const ranked = project.tests
    .filter((test) => !SLOW.test(test))
    .flatMap((test) => {
      const home = posix.dirname(test);
      const text = calls.length > 0 ? project.read(test) : '';
      const named = calls.filter((call) => call.test(text)).length;
      // A server test reaches its own module through the site, not by importing it.
      const ways = [...distances].filter(
        ([other]) =>
          other === test || (isOnServer(test) && !isTest(other) && posix.dirname(other) === home),
      );
      const distance = Math.min(...ways.map(([, steps]) => steps));
      const tier = home === folder ? 0 : distances.get(test) === 1 || named > 0 ? 1 : 2;
      if (tier === 2 && distance === Infinity) return [];
      return [{ test, tier, direct: Number(distances.get(test) === 1), named, distance }];
    })
    .sort(
      (a, b) =>
        a.tier - b.tier || b.direct - a.direct || b.named - a.named || a.distance - b.distance,
    )
    .map(({ test }) => test);
  return [
    ...ranked.filter(isOnServer).slice(0, MOST.server),
    ...ranked.filter((test) => !isOnServer(test)).slice(0, MOST.other),
  ];
}

/**
 * The test files to run for the changed files. `project` has all `tests`, a Map of each source
 * file's `imports`, and `read`, which gives a file's text.
 */
export function nearestTests(changed, project) {
  const chosen = changed.flatMap((file) =>
    isTest(file) ? project.tests.filter((test) => test === file) : nearestTo(file, project),
  );
  return [...new Set(chosen)];
}
