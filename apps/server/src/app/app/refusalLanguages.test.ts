import { phrase } from '@houselights/contracts/i18n';
import { eq } from 'drizzle-orm';
import { anonymiseUser, shownName, users } from '../../accounts/users';
import { createTestItem, createTestUser, signUpBody, startTestSite } from '../../testing';
import { assets } from '../../video/media';

const GERMAN = {
  'Incorrect email format.': 'Diese Adresse stimmt nicht.',
  'User name': 'Benutzername',
  '{label} cannot contain @.': '„{label}“ darf kein @ enthalten.',
  '{field} is a required field': '{field} fehlt',
  'That video was not found.': 'Dieses Video gibt es nicht.',
  'The request could not be handled ({detail}).': 'Ungültige Anfrage.',
  'Too many login attempts.': 'Zu viele Anmeldeversuche.',
  'Try again in {minutes, plural, one {a minute} other {# minutes}}.':
    'Warte {minutes, plural, one {eine Minute} other {# Minuten}}.',
  '{browser} on {system}': '{browser} unter {system}',
  'Just added': 'Neu dabei',
  'Deleted account': 'Gelöschtes Konto',
  'The file is empty.': 'Die Datei ist leer.',
};
const headers = { 'accept-language': 'de-AT, en;q=0.5' };

let site;
let admin;
beforeAll(async () => {
  site = await startTestSite();
  admin = await createTestUser(site, { role: 'admin' });
});
beforeEach(() =>
  site.platform.languages.adopt({ on: ['en', 'de'], default: 'de' }, { de: GERMAN }),
);
afterAll(() => site.close());

const answer = async (method, url, options = {}) => (await site.call(method, url, options)).json();
/** The same call in German, and with no language. */
const both = (method, url, options = {}) =>
  Promise.all([answer(method, url, { ...options, headers }), answer(method, url, options)]);

test('a refusal and its fields are in the caller’s language, and English if none is named', async () => {
  const body = signUpBody({ email: 'nobody', userName: 'who@ever' });
  const [german, english] = await both('POST', '/auth/sign-up', { body });
  expect(german.details.fields).toEqual({
    email: 'Diese Adresse stimmt nicht.',
    userName: '„Benutzername“ darf kein @ enthalten.',
  });
  expect(english.details.fields).toEqual({
    email: 'Incorrect email format.',
    userName: 'User name cannot contain @.',
  });
  for (const { error, details } of [german, english])
    expect(error).toBe(Object.values(details.fields)[0]);
});

test.each([
  ['GET', '/api/videos/none', 'Dieses Video gibt es nicht.', 'That video was not found.'],
  ['POST', '/api/pairing/claim', 'secret fehlt', 'secret is a required field'],
])('%s %s is refused in either language', async (method, url, ...errors) => {
  expect((await both(method, url)).map(({ error }) => error)).toEqual(errors);
});

test('so is a body that is not JSON', async () => {
  const options = { body: '{', headers: { ...headers, 'content-type': 'application/json' } };
  expect((await answer('POST', '/auth/log-in', options)).error).toBe('Ungültige Anfrage.');
});

test('attempts in every language count towards one limit', async () => {
  const body = { emailOrName: 'nobody at all', password: 'wrong horse' };
  for (let n = 0; n < 5; n++) await both('POST', '/auth/log-in', { body });
  expect((await both('POST', '/auth/log-in', { body })).map(({ error }) => error)).toEqual([
    'Zu viele Anmeldeversuche. Warte 15 Minuten.',
    'Too many login attempts. Try again in 15 minutes.',
  ]);
});

test('a device is named in the reader’s language', async () => {
  const { email } = await createTestUser(site);
  const { data: as } = await answer('POST', '/auth/log-in', {
    body: { emailOrName: email, password: 'correct horse' },
    headers: {
      'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0',
    },
  });
  const lists = await both('GET', '/api/user/devices', { as });
  expect(lists.map(({ data }) => data.find(({ current }) => current).name)).toEqual([
    'Firefox unter Linux',
    'Firefox on Linux',
  ]);
});

test('a shelf that came with the site is translated until the operator renames it', async () => {
  await createTestItem(site, { kind: 'video' });
  const titles = async () =>
    (await both('GET', '/api/home')).map(
      ({ data }) => data.shelves.find(({ id }) => id === 'newest').title,
    );
  const save = async (changes) => {
    const { data } = await answer('GET', '/api/admin/shelves', { as: admin, headers });
    const startedFrom = data.find(({ _id }) => _id === 'newest');
    const body = { ...startedFrom, ...changes, startedFrom };
    return (await site.call('PUT', '/api/admin/shelves/newest', { as: admin, headers, body }))
      .statusCode;
  };
  expect(await save({ sort: 'popular' })).toBe(200);
  expect(await titles()).toEqual(['Neu dabei', 'Just added']);
  expect(await save({ title: 'Frisch' })).toBe(200);
  expect(await titles()).toEqual(['Frisch', 'Frisch']);
});

test.each([
  [phrase('The file is empty.'), 'Die Datei ist leer.'],
  [null, 'The file is empty.'],
])(
  'a conversion’s failure is translated if its phrase was stored',
  async (failurePhrase, german) => {
    const [{ id: assetId }] = await site.platform.db
      .insert(assets)
      .values({
        status: 'failed',
        failure: 'The file is empty.',
        failurePhrase,
        source: { folder: 'x', keys: [] },
      })
      .returning();
    const video = await createTestItem(site, { kind: 'video', video: { assetId } });
    const read = await both('GET', `/api/videos/${video}/processing`, { as: admin });
    expect(read.map(({ data }) => data.failure)).toEqual([german, 'The file is empty.']);
  },
);

test('a deleted account is called so in the reader’s language', async () => {
  const { db, languages, now } = site.platform;
  const { id } = await createTestUser(site);
  await db.transaction((tx) => anonymiseUser(tx, id, now()));
  const read = () =>
    db
      .select({ name: shownName(users) })
      .from(users)
      .where(eq(users.id, id));
  expect(await languages.speak('de', read)).toEqual([{ name: 'Gelöschtes Konto' }]);
});
