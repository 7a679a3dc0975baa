import { createVoice, speakWith } from '@houselights/contracts/i18n';
import { afterEach, expect, test } from '@jest/globals';
import { formatCount } from './facts';

afterEach(() => speakWith(() => undefined));

test.each([
  [1, 'view', '1 view'],
  [1001, 'video', '1K videos'],
  [48_200, 'follower', '48K followers'],
  [2, 'seat', '2 seats'],
])('%d of %s is "%s"', (count, noun, text) => {
  expect(formatCount(count, noun)).toBe(text);
});

test('the noun agrees with the number as it is shown', () => {
  const french = createVoice('fr', {
    '{count, plural, one {{figure} view} other {{figure} views}}':
      '{count, plural, one {{figure} vue} many {{figure} de vues} other {{figure} vues}}',
  });
  speakWith(() => french);
  expect([0, 12, 1_234_567].map((count) => formatCount(count, 'view'))).toEqual([
    '0 vue',
    '12 vues',
    '1,2\u00a0M de vues',
  ]);
});
