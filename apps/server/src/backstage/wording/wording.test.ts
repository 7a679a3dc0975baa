import { voice } from '@houselights/contracts/i18n';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { findUser } from '../../accounts/users';
import { refuse, registerRoutes, socketRoute } from '../../platform/http';
import { SHIPPED_LANGUAGES } from '../../platform/languages';
import { createTestUser, eventually, signUpBody, startTestSite } from '../../testing';
import { languageChoice, rewordings } from './tables';

const PATH = '/api/admin/languages';
const LOG_IN = 'Please log in to continue';
const NOT_OFFERED = 'This site is not offered in that language.';

let site, admin, origin;
beforeAll(async () => {
  site = await startTestSite();
  const handler = async () => Promise.reject(refuse.signedOut());
  const socket = socketRoute({ url: '/socket', access: 'public', summary: 'Refuses', handler });
  await registerRoutes(site.http, [socket], site.authenticate);
  origin = await site.http.listen({ host: '127.0.0.1', port: 0 });
  admin = await createTestUser(site, { role: 'admin' });
});
afterEach(async () => {
  await site.platform.db.delete(rewordings);
  await site.platform.db.delete(languageChoice);
  await offer({ on: SHIPPED_LANGUAGES, default: 'en' });
});
afterAll(() => site.close());

const read = async (url) => (await site.call('GET', url, { as: admin })).json();
const offer = (body) => site.call('PUT', PATH, { as: admin, body });
const list = (language, query) =>
  read(`${PATH}/${language}/messages?${new URLSearchParams(query)}`);
const find = async (language, search) => (await list(language, { search })).data[0];
async function reword(language, english, text, startedFrom?) {
  const url = `${PATH}/${language}/messages/${(await find(language, english))._id}`;
  return site.call('PUT', url, { as: admin, body: { text, startedFrom } });
}
const saying = (language?) => (language ? { 'accept-language': language } : {});
const refusal = async (language?, process = site) =>
  (await process.http.inject({ url: '/api/user/me', headers: saying(language) })).json().error;

test('each call speaks the language that it names, and English if it names none', async () => {
  await reword('de', LOG_IN, 'Erst anmelden');
  await reword('fr', LOG_IN, 'Connexion d’abord');
  await offer({ on: ['de', 'fr'], default: 'fr' });
  expect(
    await Promise.all(['de-AT,en;q=0.5', 'ja', undefined, '*'].map((one) => refusal(one))),
  ).toEqual(['Erst anmelden', 'Connexion d’abord', LOG_IN, LOG_IN]);
  expect((await read('/api/site')).data.languages).toEqual({ on: ['de', 'fr'], default: 'fr' });
});

test('the language outlasts a body that arrives late', async () => {
  await reword('de', NOT_OFFERED, 'Nicht im Angebot.');
  const call = request(`${origin}/api/user/language`, {
    method: 'PUT',
    agent: false,
    headers: {
      ...saying('de'),
      authorization: `Bearer ${admin.accessToken}`,
      'content-type': 'application/json',
      expect: '100-continue',
    },
  });
  call.on('continue', () => call.end('{"language":"tlh"}'));
  const [answer] = await once(call, 'response');
  expect(await json(answer)).toMatchObject({ error: 'Nicht im Angebot.' });
});

test('a socket is refused in the language that it offers', async () => {
  await reword('de', LOG_IN, 'Erst anmelden');
  const socket = new WebSocket(`${origin}/socket`, ['houselights', 'language.de']);
  expect((await once(socket, 'close')).map(String)).toEqual(['4401', 'Erst anmelden']);
});

test('a refusal too long for the reason of a close is sent whole before it', async () => {
  const long = 'あ'.repeat(42);
  await reword('ja', LOG_IN, long);
  const socket = new WebSocket(`${origin}/socket`, ['houselights', 'language.ja']);
  const [[message], closed] = await Promise.all([once(socket, 'message'), once(socket, 'close')]);
  expect(JSON.parse(message)).toEqual({ refusal: long });
  expect(closed.map(String)).toEqual(['4401', long.slice(1)]);
});

test('a message is found without the letter forms that people leave out', async () => {
  await reword('de', LOG_IN, 'Schließlich anmelden');
  expect((await find('de', 'schliesslich anmelden')).english).toBe(LOG_IN);
});

test('a job does not speak the language of whatever set it going', async () => {
  const { db, jobs, languages } = site.platform;
  const queue = { name: 'speaking', retries: 0, retryDelayS: 1, timeLimitS: 10 };
  const heard = [];
  jobs.handle(queue, async () => void heard.push(voice().language));
  await jobs.open();
  await languages.speak('de', async () => {
    await db.transaction((tx) => jobs.enqueue(tx, queue, {}));
    await jobs.drain(/speaking/);
  });
  expect(heard).toEqual(['en']);
});

test('an account takes the language of its sign-up, and can change it', async () => {
  const languageAfter = async (header?) => {
    const options = { body: signUpBody(), headers: saying(header) };
    const { data } = (await site.call('POST', '/auth/sign-up', options)).json();
    return (await findUser(site.platform.db, data._id)).language;
  };
  expect([await languageAfter('de-CH'), await languageAfter()]).toEqual(['de', null]);
  const as = await createTestUser(site);
  const choose = async (language) =>
    (await site.call('PUT', '/api/user/language', { as, body: { language } })).json();
  expect((await choose('ar')).data.language).toBe('ar');
  expect((await choose('tlh')).error).toBe(NOT_OFFERED);
  expect((await site.call('GET', '/api/user/export', { as })).json().user.language).toBe('ar');
  expect((await choose(null)).data.language).toBeNull();
});

test.each([
  [{ on: [], default: 'en' }, 'Switch on at least one language.'],
  [{ on: ['de'], default: 'en' }, 'The default must be a language that is on.'],
  [{ on: ['en', 'tlh'], default: 'en' }, NOT_OFFERED],
])('the choice %j is refused', async (body, cause) => {
  const answer = await offer(body);
  expect([answer.statusCode, answer.json().error]).toEqual([400, cause]);
});

test('a stale choice of languages is refused, and told what is on', async () => {
  const { shipped, ...startedFrom } = (await read(PATH)).data;
  expect(shipped).toEqual(SHIPPED_LANGUAGES);
  await offer({ on: ['en', 'de'], default: 'de', startedFrom });
  const stale = await offer({ on: ['fr'], default: 'fr', startedFrom });
  expect(stale.statusCode).toBe(409);
  expect(stale.json().error).toContain('English and German (default)');
  expect((await read(PATH)).data).toEqual({ shipped, on: ['en', 'de'], default: 'de' });
});

test('a rewording is found by its words, logged, and can be restored', async () => {
  await reword('en', LOG_IN, 'Entrée is for members');
  const message = await find('en', 'MEMBERS entree');
  expect(message).toMatchObject({
    english: LOG_IN,
    shipped: LOG_IN,
    text: 'Entrée is for members',
  });
  expect(await list('en', { reworded: true })).toEqual({ data: [message], total: 1 });
  expect(await refusal()).toBe('Entrée is for members');
  expect((await read('/api/admin/audit')).data[0]).toMatchObject({
    action: 'Reword a message',
    subject: `en: ${LOG_IN} → Entrée is for members`,
  });
  await reword('en', LOG_IN, LOG_IN);
  expect([await refusal(), await site.platform.db.select().from(rewordings)]).toEqual([LOG_IN, []]);
});

test('a wording with a placeholder of its own is refused under its field', async () => {
  const answer = await reword('en', LOG_IN, 'Hello {name}');
  expect([answer.statusCode, answer.json().details.fields, await refusal()]).toEqual([
    400,
    { text: 'This message has no {name}. Use only its own placeholders.' },
    LOG_IN,
  ]);
});

test('neither a stale edit nor a stale restoring undoes another’s wording', async () => {
  await reword('en', LOG_IN, 'First', { text: LOG_IN });
  const edit = await reword('en', LOG_IN, 'Second', { text: LOG_IN });
  const restoring = await reword('en', LOG_IN, LOG_IN, { text: 'Older' });
  expect([edit.statusCode, restoring.statusCode, edit.json().details.current]).toEqual([
    409,
    409,
    { text: 'First' },
  ]);
  expect(await refusal()).toBe('First');
});

test('a rewording reaches other processes, and outdates their pages', async () => {
  const { version } = site.platform.languages;
  const running = await site.startSibling();
  let outdated = false;
  running.platform.events.on('publicContentChanged', () => void (outdated = true));
  await reword('de', LOG_IN, 'Erst anmelden');
  await eventually(() => expect(outdated).toBe(true));
  const later = await site.startSibling();
  for (const process of [running, later]) {
    expect(await refusal('de', process)).toBe('Erst anmelden');
    expect(process.platform.languages.version).toBe(site.platform.languages.version);
  }
  expect(site.platform.languages.version).not.toBe(version);
  await Promise.all([running.close(), later.close()]);
});

test('what was saved for a message or a language that has gone does no harm', async () => {
  const { db } = site.platform;
  const gone = { language: 'en', messageKey: 'gone', english: 'Gone', wording: '{broken' };
  await db.insert(rewordings).values(gone);
  await db.update(languageChoice).set({ languages: ['tlh', 'de'], defaultLanguage: 'tlh' });
  await reword('de', LOG_IN, 'Erst anmelden');
  expect(await list('en', { reworded: true })).toEqual({ data: [], total: 0 });
  expect((await read(PATH)).data).toMatchObject({ on: ['de'], default: 'de' });
  const options = { as: admin, body: { text: 'Back' } };
  expect((await site.call('PUT', `${PATH}/en/messages/gone`, options)).statusCode).toBe(404);
});
