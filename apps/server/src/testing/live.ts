import { SOCKET_PROTOCOL, SOCKET_TOKEN_PREFIX } from '@houselights/contracts/sockets';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { setSubscription } from '../catalogue/subscriptions';
import { giveTokens } from './money';
import type { TestSite } from './site';
import { createTestUser, type TestUser } from './users';

const PATIENCE_MS = 90_000;

/** A user whose plan outlasts any test. */
export async function createTestHost(site: TestSite): Promise<TestUser> {
  const host = await createTestUser(site);
  await site.platform.db.transaction((tx) =>
    setSubscription(tx, { userId: host.id, period: 'Year', accessEnds: new Date('2200-01-01') }),
  );
  return host;
}

/** A new user who had 1,000 tokens, and has paid for a ticket out of them. */
export async function buyTestTicket(site: TestSite, itemId: string): Promise<TestUser> {
  const fan = await createTestUser(site);
  await giveTokens(site, fan, 1000);
  const answer = await site.call('POST', '/api/purchases', {
    as: fan,
    headers: { 'idempotency-key': crypto.randomUUID() },
    body: { itemType: 'program', itemId, method: 'tokens' },
  });
  if (answer.statusCode >= 400) throw new Error(`The ticket was refused: ${answer.body}`);
  return fan;
}

/** A valid body for announcing a free, public event. */
export function showBody(changes: object = {}): object {
  return {
    title: 'Evening Set',
    description: 'Songs.',
    timezone: 'UTC',
    date: '2090-06-01',
    time: '20:00',
    ...changes,
  };
}

/** Repeats a check until it stops throwing. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  for (const endMs = performance.now() + PATIENCE_MS; ; await delay(25)) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > endMs) throw error;
    }
  }
}

export interface TestSocket {
  socket: WebSocket;
  received: unknown[];
  closed: Promise<{ code: number; reason: string }>;
}

/** Connects as a browser does. Throws if the upgrade is refused. */
export async function openSocket(
  url: string,
  as: Pick<TestUser, 'accessToken'> | null,
): Promise<TestSocket> {
  const socket = new WebSocket(url, [
    SOCKET_PROTOCOL,
    ...(as ? [SOCKET_TOKEN_PREFIX + as.accessToken] : []),
  ]);
  const received: unknown[] = [];
  socket.on('message', (data: Buffer) => received.push(JSON.parse(String(data))));
  const closed: TestSocket['closed'] = new Promise((done) =>
    socket.on('close', (code, reason) => done({ code, reason: String(reason) })),
  );
  await once(socket, 'open');
  return { socket, received, closed };
}

/** The date and time fields for a show that starts so many minutes after `now`. */
export function startingIn(minutes: number, now: Date): { date: string; time: string } {
  const start = new Date(now.getTime() + minutes * 60_000).toISOString();
  return { date: start.slice(0, 10), time: start.slice(11, 16) };
}
