import { sql } from 'drizzle-orm';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { pino } from 'pino';
import { eventually } from '../../testing/live';
import { findFfmpeg, words } from '../../video/media/ffmpeg';
import { connectPostgres } from './database/postgres';
import { DATABASE_DOWN, DISK_FULL, outageOf } from './outages';

const coded = (code, message = 'failed') => Object.assign(new Error(message), { code });
const inQuery = (cause, text = 'Failed query') =>
  Object.assign(new Error(text, { cause }), { params: [] });

test.each([
  ['a write to a full disk', coded('ENOSPC'), DISK_FULL],
  ['words alone', new Error('No space left on device. Connection terminated'), undefined],
  ['PostgreSQL on a full disk', inQuery(coded('53100')), DISK_FULL],
  ['PostgreSQL shutting down', inQuery(coded('57P01')), DATABASE_DOWN],
  ['a reset during a query', inQuery(coded('ECONNRESET')), DATABASE_DOWN],
  ['a reset elsewhere', coded('ECONNRESET'), undefined],
  [
    'a query that quotes an outage',
    inQuery(coded('22P02', 'No space left on device'), 'No space left on device'),
    undefined,
  ],
])('%s', (_name, error, message) => expect(outageOf(error)).toBe(message));

// Linux has a device that is always full.
if (existsSync('/dev/full')) {
  test('ffmpeg on a full disk', async () => {
    const args = words('-f lavfi -i color=d=1 -f rawvideo /dev/full');
    const run = findFfmpeg(process.env).run(args, { cwd: '.', timeLimitS: 60 });
    expect(await run.catch(outageOf)).toBe(DISK_FULL);
  });
}

const serverUrl = process.env.TEST_DATABASE_URL;

// PGlite has no connection to lose.
if (serverUrl) {
  test('the pool comes through more outages than it has connections', async () => {
    const { hostname, port } = new URL(serverUrl);
    let cutting = false;
    const relay = createServer((near) => {
      const far = connect(Number(port || 5432), hostname);
      near.on('data', (bytes) => (cutting ? near.destroy() : far.write(bytes)));
      far.pipe(near);
      for (const [one, other] of [
        [near, far],
        [far, near],
      ])
        one.on('error', () => undefined).on('close', () => other.destroy());
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    const url = Object.assign(new URL(serverUrl), {
      host: `127.0.0.1:${relay.address().port}`,
    }).href;
    const { db, close } = await connectPostgres(url, pino({ level: 'silent' }), 2);
    const attempt = () =>
      db.transaction((tx) => tx.execute(sql`select 1`)).then(() => 'ok', outageOf);
    for (let outage = 0; outage < 3; outage += 1) {
      cutting = true;
      expect([await attempt(), await attempt()]).toEqual([DATABASE_DOWN, DATABASE_DOWN]);
      cutting = false;
      await eventually(async () => expect(await attempt()).toBe('ok'));
    }
    const cutMidway = db.transaction(async (tx) => {
      cutting = true;
      await tx.execute(sql`select 1`);
    });
    expect(await cutMidway.catch(outageOf)).toBe(DATABASE_DOWN);
    cutting = false;
    expect(await attempt()).toBe('ok');
    cutting = true;
    expect(await db.execute(sql`select 1`).catch(outageOf)).toBe(DATABASE_DOWN);
    await close();
    relay.close();
  });
}
