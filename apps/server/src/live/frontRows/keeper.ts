/** An ingest process starts MediaMTX, or finds it, and looks after it for all the others. */
import { eq, lt, or } from 'drizzle-orm';
import { setTimeout as delay } from 'node:timers/promises';
import { explainListenFailure } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import type { Playbacks } from '../../video/playback';
import { PortTaken, startChild, type Child } from './child';
import { describeServer, nameServer } from './control';
import { openHook, type AdmitSrt } from './hook';
import { LOOPBACK, reachOf } from './ports';
import { SERVER_SILENT_MS } from './rows';
import { findMediaMtx, type FrontRowSettings } from './settings';
import { mediaServers, type MediaServer } from './tables';
import { createUsher } from './usher';

export interface Keeper {
  /** Undefined while it does not answer. */
  server(): MediaServer | undefined;
  close(): Promise<void>;
}

const ROUND_MS = 1000;
const STARTING = { everyMs: 100, forMs: 5000 };
/** A busy server may miss a round. One that refuses the connection is gone at once. */
const MAX_MISSED_ROUNDS = 3;
const HEARTBEAT_ROUNDS = 3;
const FORGET_MS = 10 * SERVER_SILENT_MS;

const isLate = (error: unknown): boolean => (error as Error).name === 'TimeoutError';
const wordsOf = (error: unknown): string =>
  (error as Error).cause ? wordsOf((error as Error).cause) : (error as Error).message;

async function keep(
  platform: Platform,
  playbacks: Playbacks,
  { url, hosts, patienceMs }: { url: string; hosts: string[]; patienceMs: number },
): Promise<Keeper & { state: string }> {
  const { db, log, now } = platform;
  const usher = createUsher(platform, playbacks);
  const stop = new AbortController();
  let server: Awaited<ReturnType<typeof describeServer>> | undefined;
  let [fault, missed, rounds] = ['', 0, 0];

  async function forget(): Promise<void> {
    server = undefined;
    const longGone = lt(mediaServers.heardAt, new Date(now().getTime() - FORGET_MS));
    await db.delete(mediaServers).where(or(eq(mediaServers.url, url), longGone));
  }

  async function round(): Promise<void> {
    const isDue = ++rounds % HEARTBEAT_ROUNDS === 0;
    let found, seen;
    try {
      found = server && !isDue ? server : await describeServer(platform, url);
      if (!found.namesItself && String(hosts) !== LOOPBACK) {
        await nameServer(platform, url, hosts);
        throw new Error('it has just been told its public name');
      }
      seen = await usher.look(found);
      missed = 0;
    } catch (error) {
      fault = wordsOf(error);
      if (!server || (isLate(error) && ++missed < MAX_MISSED_ROUNDS)) return;
      log.warn({ fault }, 'MediaMTX does not answer, so shows play by HLS alone');
      return forget();
    }
    if (!server || isDue) {
      const { webrtcPort, rtspPort, srtPort } = found;
      const set = { webrtcPort, rtspPort, srtPort, heardAt: now() };
      await db
        .insert(mediaServers)
        .values({ url, ...set })
        .onConflictDoUpdate({ target: mediaServers.url, set });
    }
    server = found;
    await usher.act(found, seen);
  }

  const tryRound = (): Promise<void> =>
    round().catch((err: unknown) => log.warn({ err }, 'The front rows could not be checked'));
  const untilMs = performance.now() + patienceMs;
  for (await tryRound(); !server && performance.now() < untilMs; await tryRound())
    await delay(STARTING.everyMs);
  const walking = (async () => {
    while (await delay(ROUND_MS, true, { signal: stop.signal }).catch(() => false))
      await tryRound();
  })();

  return {
    state: server
      ? `on, with UDP port ${server.udpPort} for WebRTC${server.srtPort ? ` and ${server.srtPort} for SRT` : ''}.`
      : `waiting for MediaMTX, which does not answer yet (${fault}).`,
    server: () => server,
    async close() {
      stop.abort();
      await walking;
      await forget().catch(() => undefined);
    },
  };
}

/** `notice` is the line for the banner. There is no keeper on a site that does without MediaMTX. */
export async function startKeeper(
  platform: Platform,
  settings: FrontRowSettings,
  { playbacks, admitSrt }: { playbacks: Playbacks; admitSrt: AdmitSrt },
): Promise<{ keeper?: Keeper; notice: string }> {
  const { config } = platform;
  const saying = (state: string): string => `Front rows (WebRTC, WHIP and SRT) are ${state}`;
  if (settings.MEDIAMTX === 'off') return { notice: saying('off, as MEDIAMTX says.') };
  const named = settings.MEDIAMTX_URL && new URL(settings.MEDIAMTX_URL).origin;
  const program = named ? null : findMediaMtx(config);
  if (!named && !program)
    return { notice: saying('off. For them, put mediamtx on the PATH: see docs/front-rows.md.') };

  const at = named
    ? { host: config.host, port: settings.MEDIAMTX_HOOK_PORT }
    : { host: LOOPBACK, port: 0 };
  const hook = await openHook(platform, at, admitSrt).catch((error: NodeJS.ErrnoException) =>
    explainListenFailure(at, error.code === 'EADDRINUSE' ? 'MEDIAMTX_HOOK_' : '')(error),
  );
  let child: Child | undefined;
  try {
    const hookUrl = `http://${LOOPBACK}:${hook.port}/`;
    if (program) child = await startChild(platform, settings, { program, hookUrl });
  } catch (error) {
    await hook.close();
    if (error instanceof PortTaken) return { notice: saying(`off. ${error.message}`) };
    throw error;
  }
  const kept = await keep(platform, playbacks, {
    url: child?.url ?? `${named}`,
    hosts: reachOf(config, settings).announced,
    patienceMs: child ? STARTING.forMs : 0,
  });
  const complaint = kept.server() ? '' : (child?.lastError() ?? '');
  return {
    notice: saying(`${kept.state} ${complaint}`.trim()),
    keeper: {
      server: kept.server,
      async close() {
        await kept.close();
        await child?.close();
        await hook.close();
      },
    },
  };
}
