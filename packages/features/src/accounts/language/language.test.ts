import { createVoice, speakWith } from '@houselights/contracts/i18n';
import { afterEach, expect, test } from '@jest/globals';
import { navigated } from '../../runtime/navigation';
import { toastShown } from '../../runtime/toasts';
import { createFakeArea, startTab, testUser, unreachable } from '../../testing';
import { signedIn } from '../session';
import { createLanguageChoice } from './choice';
import { languageFeature, languagePicked } from './language';

const SAVE = 'PUT /api/user/language';
const BLOCKED = Object.freeze({ cookie: '' });

async function open({ language = 'en', cookies = { cookie: '' }, ...options } = {}) {
  const spoken = createVoice(language);
  speakWith(() => spoken);
  const languageChoice = createLanguageChoice(cookies);
  const tab = await startTab([languageFeature], {
    site: { languages: { on: ['en', 'de', 'ar'], default: 'en' } },
    services: { languageChoice },
    ...options,
  });
  const arrive = (remembered = true) => tab.send(navigated({ address: '/', remembered }));
  return { ...tab, arrive, chosen: languageChoice.read };
}

afterEach(() => speakWith(() => undefined));

test('a guest’s pick is kept, and the page comes again without the language in its address', async () => {
  const tab = await open({ language: 'ar', address: '/discover?lang=ar&sort=title#top' });
  await tab.send(languagePicked('de'));
  expect([tab.chosen(), tab.loaded]).toEqual(['de', ['/discover?sort=title#top']]);
  expect(tab.server.calls(SAVE)).toEqual([]);
});

test('where cookies are blocked, the address carries the pick', async () => {
  const tab = await open({ cookies: BLOCKED, address: '/live' });
  await tab.send(languagePicked('de'));
  expect(tab.loaded).toEqual(['/live?lang=de']);
});

test('a link’s language is kept for a newcomer, and overrules no earlier choice', async () => {
  const link = { language: 'de', address: '/?lang=de' };
  expect((await open(link)).chosen()).toBe('de');
  const cookies = { cookie: 'houselights_language=ar' };
  expect((await open({ ...link, cookies })).chosen()).toBe('ar');
});

test('a user’s pick is saved to the account first, by a call in the language in use', async () => {
  const tab = await open({ language: 'ar', user: { language: 'ar' } });
  tab.server.on(SAVE, { data: testUser({ language: 'de' }) });
  await tab.send(languagePicked('de'));
  expect(tab.server.calls(SAVE)).toMatchObject([
    { body: { language: 'de' }, headers: { 'accept-language': 'ar' } },
  ]);
  expect([tab.user().language, tab.chosen(), tab.loaded]).toEqual(['de', 'de', ['/']]);
});

test('a pick that cannot be saved is told, and changes nothing', async () => {
  const tab = await open({ user: { language: 'en' } });
  tab.server.on(SAVE, unreachable);
  await tab.send(languagePicked('de'));
  expect(tab.toasts()).toEqual([expect.stringContaining('cannot be reached')]);
  expect([tab.chosen(), tab.loaded, tab.state(languageFeature).saving]).toEqual(['en', [], false]);
});

test('after a login, the account’s language comes with the next page, and toasts come along', async () => {
  const tab = await open();
  await tab.send(signedIn(testUser({ language: 'de' })));
  await tab.send(toastShown('success', 'Confirmed.'));
  await tab.arrive(false);
  expect([tab.chosen(), tab.loaded]).toEqual(['de', []]);
  await tab.arrive();
  expect(tab.loaded).toEqual(['/']);
  const next = await open({ language: 'de', tabArea: tab.tabArea });
  expect(next.toasts()).toEqual(['Confirmed.']);
});

test('a page that comes back in the wrong language is not loaded again', async () => {
  const same = { user: { language: 'de' }, tabArea: createFakeArea() };
  const loads = [];
  for (const language of ['en', 'en', 'de', 'ar']) {
    const tab = await open({ ...same, language });
    await tab.arrive();
    loads.push(tab.loaded.length);
  }
  expect(loads).toEqual([1, 0, 0, 1]);
});

test.each([
  ['has none', { user: { language: null } }],
  ['has one that is off', { user: { language: 'fr' } }],
  ['has one that no cookie can keep', { user: { language: 'de' }, cookies: BLOCKED }],
])('the page stays when the account %s', async (_, options) => {
  const tab = await open(options);
  await tab.arrive();
  expect([tab.chosen(), tab.loaded]).toEqual([undefined, []]);
});
