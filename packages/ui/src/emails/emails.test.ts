import { mails } from '@houselights/contracts/mails';
import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';

test('every mail has a story', () => {
  const stories = readdirSync(new URL('.', import.meta.url))
    .filter((name) => name.endsWith('.stories.tsx'))
    .map((name) => readFileSync(new URL(name, import.meta.url), 'utf8'))
    .join('\n');
  const shown = [...stories.matchAll(/^export const \w+ = mailStory\(\s*mails\.(\w+),/gm)];
  expect(new Set(shown.map(([, name]) => name))).toEqual(new Set(Object.keys(mails)));
});
