import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GUIDANCE } from '../../../.storybook/guidance';

const here = fileURLToPath(new URL('.', import.meta.url));
const TOPICS = ['use', 'avoid', 'do', 'dont', 'keyboard', 'reader'];

const titles = readdirSync(here, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.stories.tsx'))
  .map((path) => {
    const meta = /(?:const meta\b[^=]*=|export default) \{\s*(?:id: '[^']*',\s*)?title: '([^']+)'/;
    // A file whose title is not found fails under its path.
    return meta.exec(readFileSync(join(here, path), 'utf8'))?.[1] ?? path;
  })
  .filter((title) => !/^(Screens|Foundations)\b/.test(title));

test('every primitive and pattern has its guidance in .storybook/guidance', () => {
  expect(titles).toContain('Primitives/Button');
  expect(titles.filter((title) => !TOPICS.every((topic) => GUIDANCE[title]?.[topic]))).toEqual([]);
});

test('no guidance outlives its stories', () => {
  expect(Object.keys(GUIDANCE).filter((title) => !titles.includes(title))).toEqual([]);
});
