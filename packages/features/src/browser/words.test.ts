import { speakWith, t } from '@houselights/contracts/i18n';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { adoptWords, withWords } from './words';

let asked;
beforeEach(() => {
  Object.assign(globalThis, { navigator: { onLine: true } });
  asked = jest.spyOn(globalThis, 'fetch');
  const rest = { version: 'v1', had: ['home'] };
  adoptWords({ language: 'de', messages: { Home: ['Start'] }, rest });
});
afterEach(() => {
  jest.restoreAllMocks();
  speakWith(() => undefined);
});

const checkout = () => Response.json({ language: 'de', messages: { Pay: ['Bezahlen'] } });

test('a script is given only once its words are there, which are asked for once', async () => {
  asked.mockImplementation(async () => checkout());
  const load = () => withWords('checkout', Promise.resolve()).then(() => [t('Home'), t('Pay')]);
  expect(await Promise.all([load(), load()])).toEqual([
    ['Start', 'Bezahlen'],
    ['Start', 'Bezahlen'],
  ]);
  expect(asked.mock.calls).toEqual([['/api/words?lang=de&part=checkout&version=v1']]);
});

test('nothing is asked for a part that came with the page', async () => {
  expect(await withWords('home', Promise.resolve('script'))).toBe('script');
  expect(asked).not.toHaveBeenCalled();
});

test('words that were refused fail their script, and are asked for again with it', async () => {
  asked.mockImplementation(
    async (url) => new Response('', { status: url === '/api/site' ? 200 : 500 }),
  );
  await expect(withWords('checkout', Promise.resolve())).rejects.toThrow('refused with 500');
  asked.mockImplementation(async () => checkout());
  await withWords('checkout', Promise.resolve());
  expect(t('Pay')).toBe('Bezahlen');
});
