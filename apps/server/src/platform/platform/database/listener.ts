import pg from 'pg';
import type { Logger } from 'pino';
import type { Listener } from './types';

const RETRY_MS = 1000;
/** A connection that only listens would never learn that the other end has gone. */
const PROBE_MS = 10_000;

/** Listens on a connection of its own, which it replaces when lost. Gives a function that stops it. */
export async function keepListening(
  url: string,
  channel: string,
  { onNotice, onGap }: Listener,
  log: Logger,
): Promise<() => Promise<void>> {
  let client: pg.Client | undefined;
  let stopped = false;
  let retry: NodeJS.Timeout | undefined;

  async function connect(): Promise<void> {
    const fresh = new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: PROBE_MS,
      query_timeout: PROBE_MS,
    });
    fresh.on('notification', ({ payload }) => onNotice(payload ?? ''));
    fresh.on('error', (err) => lose(fresh, err));
    try {
      await fresh.connect();
      await fresh.query(`listen ${pg.escapeIdentifier(channel)}`);
      if (!stopped) client = fresh;
    } finally {
      if (client !== fresh) void fresh.end();
    }
  }

  function reconnect(): void {
    if (!stopped)
      retry = setTimeout(() => void connect().then(() => stopped || onGap(), reconnect), RETRY_MS);
  }

  function lose(lost: pg.Client | undefined, err: unknown): void {
    if (!lost || lost !== client) return;
    log.warn({ err }, 'The connection for notices was lost');
    client = undefined;
    void lost.end();
    reconnect();
  }

  await connect();
  const probe = setInterval(() => {
    const probed = client;
    probed?.query('select 1').catch((err: unknown) => lose(probed, err));
  }, PROBE_MS);
  return async () => {
    stopped = true;
    clearInterval(probe);
    clearTimeout(retry);
    const last = client;
    client = undefined;
    await last?.end();
  };
}
