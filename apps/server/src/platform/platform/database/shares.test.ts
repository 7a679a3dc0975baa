import { expect, jest, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { pino } from 'pino';
import { ROLES } from '../config';
import { connectPostgres } from './postgres';
import { createTurns, divide, inShare } from './shares';

const settled = () => new Promise((resolve) => setImmediate(resolve));

function openTurns(connections) {
  const takeTurn = createTurns(divide(connections, ROLES));
  const holders = [];
  return {
    holders,
    held: (share) => holders.filter((one) => one.share === share).length,
    async ask(share, count = 1) {
      while (count-- > 0) void takeTurn(share).then((end) => holders.push({ share, end }));
      await settled();
    },
    async endFirst() {
      holders.shift().end();
      await settled();
    },
    async endAll() {
      while (holders.length > 0) await this.endFirst();
    },
  };
}

test.each([
  [10, ROLES, { playback: 1, ingest: 1, health: 1, leases: 1 }, 6, 3],
  [30, ['api'], { playback: 3, health: 3, leases: 3 }, 21, 11],
  [10, ['worker'], { health: 1 }, 9, 9],
  [4, ROLES, { playback: 1, ingest: 1 }, 2, 1],
  [2, ROLES, {}, 2, 1],
])('%i connections for %j', (connections, roles, kept, common, mostForJobs) =>
  expect(divide(connections, roles)).toEqual({ kept, common, mostForJobs }),
);

test('a crowd of calls leaves the others their own, and no more are lent than the setting allows', async () => {
  const turns = openTurns(10);
  await turns.ask('calls', 50);
  for (const share of ['playback', 'ingest', 'health', 'leases']) {
    await turns.ask(share, 2);
    expect(turns.held(share)).toBe(1);
  }
  expect(turns.holders).toHaveLength(10);
  await turns.endAll();
});

test('jobs leave half to calls, and the shares that wait get even parts', async () => {
  const turns = openTurns(10);
  await turns.ask('jobs', 20);
  await turns.ask('calls', 20);
  expect([turns.held('jobs'), turns.held('calls')]).toEqual([3, 3]);
  await turns.ask('leases', 20);
  for (let ended = 0; ended < 8; ended++) await turns.endFirst();
  expect(['jobs', 'calls', 'leases'].map(turns.held)).toEqual([2, 2, 1 + 2]);
  await turns.endAll();
  await turns.ask('playback', 9);
  expect(turns.held('playback')).toBe(7);
  await turns.endAll();
});

test('a wait ends after 30 s, and takes no connection later', async () => {
  jest.useFakeTimers();
  const takeTurn = createTurns(divide(2, ROLES));
  const [end] = [await takeTurn('calls'), await takeTurn('calls')];
  const late = takeTurn('calls');
  jest.advanceTimersByTime(30_000);
  await expect(late).rejects.toThrow('No connection came free for calls');
  end();
  await expect(takeTurn('calls')).resolves.toEqual(expect.any(Function));
  jest.useRealTimers();
});

const serverUrl = process.env.TEST_DATABASE_URL;

// PGlite has one connection.
if (serverUrl) {
  test('playback, ingest and health are answered while transactions hold all that calls may', async () => {
    const { db, dbFor, close } = await connectPostgres(serverUrl, pino({ level: 'silent' }));
    let letGo;
    const held = new Promise((resolve) => (letGo = resolve));
    const crowd = Array.from({ length: 20 }, () => db.transaction(() => held));
    const one = sql`select 1 as one`;
    const answers = await Promise.all([
      inShare('health', () => db.execute(one)),
      dbFor('playback').execute(one),
      dbFor('ingest').transaction((tx) => tx.execute(one)),
    ]);
    expect(answers.map(({ rows }) => rows[0].one)).toEqual([1, 1, 1]);
    letGo();
    await Promise.all(crowd);
    await close();
  });
}
