import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { BUSY_FROM } from '../../platform/http/busyAnswers';
import { startTestSite } from '../../testing';

const WEB_DIR = mkdtempSync(join(tmpdir(), 'houselights-web-'));
const MANY = Array.from({ length: 50 }, (_, index) => `Console ${index}`);
/** A web app whose page is its share of the words, and a refusal that it met while loading. */
const WEB_FILES = {
  'server/server.mjs': `export const createRenderer = ({ get, wording }) => ({
    inlineScripts: [],
    async render() {
      const { error } = (await get('/api/nowhere')).body;
      return { status: 200, shared: true, html: JSON.stringify({ ...wording().shareOf('page'), error }) };
    } });`,
  'client/index.html': '',
  'client/.vite/manifest.json': '{}',
  'client/.vite/messages.json': JSON.stringify({
    'index.html': ['Hello {name}'],
    page: ['A page'],
    console: MANY,
    menu: [],
  }),
  'client/assets/app.js': '',
};
const OFFERED = { on: ['en', 'de', 'ar'], default: 'ar' };
const GERMAN = {
  'Hello {name}': 'Hallo {name}',
  'A page': 'Eine Seite',
  'That address was not found.': 'Nicht da.',
  ...Object.fromEntries(MANY.map((id) => [id, 'Konsole'])),
};

let site;
beforeAll(async () => {
  for (const [name, content] of Object.entries(WEB_FILES)) {
    mkdirSync(dirname(join(WEB_DIR, name)), { recursive: true });
    writeFileSync(join(WEB_DIR, name), content);
  }
  site = await startTestSite({ WEB_DIR });
});
beforeEach(() => site.platform.languages.adopt(OFFERED, { de: GERMAN }));
afterAll(() => site.close().then(() => rmSync(WEB_DIR, { recursive: true })));

const get = (url, headers) => site.http.inject({ url, headers });
const chose = (language) => ({ cookie: `other=1; houselights_language=${language}` });

test.each([
  ['/', {}, 'ar'],
  ['/', { 'accept-language': 'fr, de-AT;q=0.8, en;q=0.5' }, 'de'],
  ['/', { 'accept-language': 'ja' }, 'ar'],
  ['/', { 'accept-language': 'de', ...chose('en') }, 'en'],
  ['/', { 'accept-language': 'de', ...chose('fr') }, 'de'],
  ['/?lang=de', chose('en'), 'de'],
  ['/?lang=%3Cb%3E', chose('en'), 'en'],
])('%s with %j comes in %s', async (url, headers, language) => {
  const page = await get(url, headers);
  expect([page.json().language, page.headers['content-language']]).toEqual([language, language]);
});

test('a shared cache is told what chose the language', async () => {
  const varyOf = async (url) => (await get(url)).headers.vary;
  expect(await varyOf('/')).toBe('accept-encoding, accept-language, cookie');
  expect(await varyOf('/?lang=fr')).toBe('accept-encoding, accept-language, cookie');
  expect(await varyOf('/?lang=de')).toBe('accept-encoding');
  site.platform.languages.adopt({ on: ['de'], default: 'de' }, {});
  expect(await varyOf('/')).toBe('accept-encoding');
});

test('visitors of one busy page each get their own language, in its calls too', async () => {
  const visit = async (language) => (await get('/busy', chose(language))).json().error;
  for (let round = 0; round < BUSY_FROM * 2; round++)
    expect(await Promise.all([visit('de'), visit('en')])).toEqual([
      'Nicht da.',
      'That address was not found.',
    ]);
});

test('a page holds only its own share, and each other part is a call that may be kept', async () => {
  const { messages, rest } = (await get('/?lang=de')).json();
  expect(messages).toEqual({ 'Hello {name}': ['Hallo ', ['name']], 'A page': ['Eine Seite'] });
  expect(rest.had).toEqual(['page', 'menu']);
  const part = await get(`/api/words?lang=de&part=console&version=${rest.version}`);
  expect(Object.keys(part.json().messages)).toEqual(MANY);
  expect(part.headers['cache-control']).toContain('immutable');

  site.platform.languages.adopt(OFFERED, { de: { ...GERMAN, 'A page': 'Ein Blatt' } });
  expect((await get('/?lang=de')).json().messages['A page']).toEqual(['Ein Blatt']);
  const outdated = await get(`/api/words?lang=de&part=console&version=${rest.version}`);
  expect(outdated.headers['cache-control']).toBe('no-cache');
});

test('English needs no messages but the operator’s, and no further call', async () => {
  expect((await get('/?lang=en')).json()).toMatchObject({ messages: {}, rest: null });
  site.platform.languages.adopt(OFFERED, { en: { 'Console 3': 'Desk', 'A page': 'A page' } });
  const { messages, rest } = (await get('/?lang=en')).json();
  expect([messages, rest]).toEqual([{ 'Console 3': ['Desk'] }, null]);
});

test('static files get the whole catalogue, in the language that a page would have', async () => {
  const { language, messages, rest } = (await get('/api/words', chose('de'))).json();
  expect([language, messages['Console 3'], rest]).toEqual(['de', ['Konsole'], null]);
});
