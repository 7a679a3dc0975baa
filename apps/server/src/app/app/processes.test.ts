import { sql } from 'drizzle-orm';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { toImage } from '../../platform/images';
import { signedFolder } from '../../video/media';
import { readConfig, rowsOf } from '../../platform/platform';
import { rescueJobs } from '../../platform/platform/jobTables';
import { openStorage } from '../../platform/storage';
import { eventually, startTestSite } from '../../testing';
import { openApplication } from './application';

const CDN = 'https://cdn.example.test';

const WEB_DIR = mkdtempSync(join(tmpdir(), 'houselights-web-'));
/** A web app whose every rendering differs. */
const WEB_FILES = {
  'server/server.mjs': `export const createRenderer = () => ({
    inlineScripts: [], render: async () => ({ status: 200, shared: true, html: crypto.randomUUID() }) });`,
  'client/index.html': '',
  'client/.vite/manifest.json': '{}',
  'client/assets/app.js': '',
};

let site;
beforeAll(async () => {
  for (const [name, content] of Object.entries(WEB_FILES)) {
    mkdirSync(dirname(join(WEB_DIR, name)), { recursive: true });
    writeFileSync(join(WEB_DIR, name), content);
  }
  site = await startTestSite({
    WEB_DIR,
    MEDIA_URL: `${CDN}/`,
    TRUSTED_PROXIES: '10.0.0.0/8, loopback',
  });
  const storage = await openStorage(site.platform.config);
  async function* onFullDisk() {
    yield 'the first half';
    throw Object.assign(new Error('write'), { code: 'ENOSPC' });
  }
  site.http.get('/write', () => storage.put('half/written', onFullDisk()));
  site.storage = storage;
});
afterAll(() => site.close().then(() => rmSync(WEB_DIR, { recursive: true })));

test.each([
  [{ ROLES: 'api' }, 'Separate processes need PostgreSQL'],
  [{ ROLES: 'api, wroker' }, 'one or more of the roles api, worker, ingest'],
  [{ TRUSTED_PROXIES: 'true' }, 'TRUSTED_PROXIES must list IP addresses'],
  [{ TRUSTED_PROXIES: '10.0.0.0/33' }, 'TRUSTED_PROXIES must list IP addresses'],
  [{ MEDIA_URL: `${CDN}/media` }, 'MEDIA_URL must have no path'],
])('%j is refused', (env, message) => expect(() => readConfig(env)).toThrow(message));

test('each role serves its own calls, and all answer the probes', async () => {
  const { config, connection, log } = site.platform;
  const statuses = {};
  for (const role of ['worker', 'ingest']) {
    const process = await openApplication(
      { ...config, roles: [role] },
      { log, connection: { ...connection, close: async () => undefined } },
    );
    const urls = [
      '/healthz',
      '/healthz/live',
      '/api/site',
      `/api/events/${crypto.randomUUID()}/broadcast`,
    ];
    statuses[role] = await Promise.all(
      urls.map(async (url) => (await process.http.inject(url)).statusCode),
    );
    await process.close();
  }
  expect(statuses).toEqual({ worker: [200, 200, 404, 404], ingest: [200, 200, 404, 401] });
});

test('an answer and its log line share an id, which a proxy may choose', async () => {
  const idOf = async (given) =>
    (await site.call('GET', '/api/site', { headers: { 'x-request-id': given } })).headers[
      'x-request-id'
    ];
  expect(await idOf('from-the-proxy')).toBe('from-the-proxy');
  const fresh = await idOf('"not" an id');
  expect(fresh).toMatch(/^[\da-f-]{36}$/);
  expect(site.logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ reqId: fresh, route: '/api/site' }),
  );
});

test('pictures and segments are named on the CDN', () => {
  const image = toImage({ id: 'a', widths: [640], width: 640, height: 360, color: '#000000' });
  expect([image.url, image.srcSet]).toEqual([
    `${CDN}/media/images/a/640.webp`,
    `${CDN}/media/images/a/640.webp 640w`,
  ]);
  expect(signedFolder(site.platform, 'b', 10)).toMatch(`${CDN}/media/assets/b/`);
});

test('a full disk is named, and leaves no half of a file', async () => {
  const answer = await site.call('GET', '/write');
  expect([answer.statusCode, answer.json().error]).toEqual([
    503,
    'The server’s disk is full. Try again once it has room.',
  ]);
  expect(await site.storage.open('half/written')).toBeNull();
});

test('a silent worker’s job is queued again, unless it keeps killing its workers', async () => {
  const { db, jobs, connection } = site.platform;
  const queue = { name: 'limits-sweep', retries: 0, retryDelayS: 0, timeLimitS: 3600 };
  for (const [silentS, attempts] of [
    [0, 0],
    [3600, 0],
    [3601, 3],
  ]) {
    await db.transaction((tx) => jobs.enqueue(tx, queue, { silentS }));
    await db.execute(sql`update pgboss.job set state = 'active', retry_count = ${attempts},
      started_on = now() - make_interval(secs => ${silentS}::int) where name = ${queue.name} and state = 'created'`);
  }
  await rescueJobs(connection, 1800);
  const states = await rowsOf(
    db,
    sql`select state from pgboss.job where name = ${queue.name} order by data -> 'silentS'`,
  );
  expect(states.map(({ state }) => state)).toEqual(['active', 'retry', 'failed']);
});

test('a change in one process outdates the pages that another has kept', async () => {
  const sibling = await site.startSibling();
  const page = async () => (await sibling.http.inject('/discover')).body;
  const kept = await page();
  expect(await page()).toBe(kept);
  const { db, events } = site.platform;
  await db.transaction((tx) => events.emit(tx, 'publicContentChanged', undefined));
  await eventually(async () => expect(await page()).not.toBe(kept));
  await sibling.close();
});
