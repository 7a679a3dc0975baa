import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = fileURLToPath(new URL('.', import.meta.url));
const files = readdirSync(here, { recursive: true, encoding: 'utf8' });
const read = (path) => readFileSync(join(here, path), 'utf8');

/** The values that an index exports under a component's kind of name. */
function componentsOf(index) {
  return [...index.matchAll(/export \{([^}]*)\}/g)]
    .flatMap(([, names]) => names.split(','))
    .map((name) => name.trim().replace(/^\w+ as /, ''))
    .filter((name) => /^[A-Z]\w*[a-z]\w*$/.test(name));
}

/** Whether a story renders it, or documents it as its component or one of its parts. */
function shows(stories, name) {
  return new RegExp(`(<|component: |subcomponents: \\{[^}]*\\b)${name}\\b`).test(stories);
}

test('an import or a longer name does not count as a story', () => {
  expect(componentsOf("export { Tile, type TileProps, SHAPES, byline } from './Tile';")).toEqual([
    'Tile',
  ]);
  expect(shows("import { Tile } from './Tile'; <TileGrid />", 'Tile')).toBe(false);
});

test('every exported component has a story', () => {
  const indexes = files.filter((path) => /^(?!fixtures)\w+[\\/]index\.ts$/.test(path));
  // Names behind `export *` would go unseen.
  expect(indexes.filter((path) => read(path).includes('export *'))).toEqual([]);

  const components = indexes.flatMap((path) => componentsOf(read(path)));
  expect(components).toContain('Button');
  // The providers wrap every story, from the preview.
  const stories = [
    ...files.filter((path) => path.endsWith('.stories.tsx')),
    '../../../.storybook/preview.tsx',
  ]
    .map(read)
    .join('\n');
  expect(components.filter((name) => !shows(stories, name))).toEqual([]);
});
