import { jest } from '@jest/globals';

test('a browser without Intl.Segmenter counts characters as the server does', async () => {
  const texts = [
    '',
    'a b',
    'e\u0301',
    '👨‍👩‍👧‍👦👍🏽',
    '🇵🇹🇧🇷',
    '1️⃣',
    'a\r\nb\n',
    'مَرْحَبًا',
    'ｶﾞ日本',
    'a\u200db',
  ];
  const { countCharacters } = await import('./typed');
  const { Segmenter } = Intl;
  Object.assign(Intl, { Segmenter: undefined });
  jest.resetModules();
  const older = await import('./typed').finally(() => Object.assign(Intl, { Segmenter }));

  expect(older.countCharacters).not.toBe(countCharacters);
  for (const count of [countCharacters, older.countCharacters])
    expect(texts.map((text) => count(text))).toEqual([0, 3, 1, 2, 2, 1, 4, 5, 3, 2]);
});
