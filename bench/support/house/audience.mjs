// Scripted viewers, who take a lease, renew it and play, and who wait when they are told to.
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { p95 } from '../figures.mjs';
import { play } from '../players.mjs';
import { ask } from './house.mjs';

const RENEW_MS = 60_000;
const RETRY_S = 5;
/** No player holds more of a live show than this, so one that has had nothing for longer has stopped. */
const STARVED_SEGMENTS = 3;

export function createAudience(playbackUrl) {
  const [players, waiting, leaving] = [[], new Set(), new AbortController()];
  const { signal } = leaving;
  const pause = (ms) => delay(ms, undefined, { ref: false });
  let reportedAtMs = performance.now();

  async function renew(token) {
    for (let waitMs = RENEW_MS; await pause(waitMs).then(() => !signal.aborted);)
      waitMs = (await ask(playbackUrl, { token })).status === 200 ? RENEW_MS : RETRY_S * 1000;
  }

  return {
    /** Gives the viewer's playlist once they are in. */
    async join({ token }, reading) {
      while (!signal.aborted) {
        const { status, body, retryAfterS } = await ask(playbackUrl, { token });
        if (status === 200) {
          waiting.delete(token);
          const playlist = new URL(body.playlist.match(/^[^#\n].*/m)[0], body.url);
          players.push(play(playlist, signal, reading));
          void renew(token);
          return playlist.href;
        }
        if (body.details?.reason === 'houseFull') waiting.add(token);
        else if (![0, 503].includes(status)) throw new Error(`Play answered ${status}.`);
        await pause(1000 * (retryAfterS || RETRY_S));
      }
    },
    /** What they have had since the last report. */
    report() {
      const nowMs = performance.now();
      const seen = { gapMs: 0, files: 0, bytes: 0, failed: 0, stalled: 0, stalledInParts: 0 };
      const inPairs = players.filter(({ targetS }) => targetS > 1).length;
      for (const player of players) {
        const hungryMs = nowMs - player.fedAtMs;
        seen.gapMs = Math.max(seen.gapMs, player.gapMs, hungryMs);
        for (const count of ['files', 'bytes', 'failed']) seen[count] += player[count];
        if (player.stalls > 0 || hungryMs > STARVED_SEGMENTS * player.targetS * 1000) {
          seen.stalled++;
          if (player.forms.has('parts')) seen.stalledInParts++;
        }
        Object.assign(player, { gapMs: 0, files: 0, bytes: 0, failed: 0, stalls: 0 });
      }
      const seconds = (nowMs - reportedAtMs) / 1000;
      reportedAtMs = nowMs;
      return { ...seen, inPairs, seconds, watching: players.length, waiting: waiting.size };
    },
    async leave() {
      leaving.abort();
      await Promise.all(players.map(({ stopped }) => stopped));
    },
  };
}

/**
 * Viewers on a thread of their own, so that a crowd's work does not count against them. Half take
 * low-latency parts. Their report also times a playlist and `/healthz`, each asked for five times a second.
 */
export async function seatWitnesses(house, playbackUrl, fans) {
  const worker = new Worker(import.meta.filename, { workerData: { playbackUrl, fans } });
  house.atEnd(() => worker.terminate());
  await once(worker, 'message');
  return async () => (worker.postMessage(null), (await once(worker, 'message'))[0]);
}

if (!isMainThread) {
  const { playbackUrl, fans } = workerData;
  const audience = createAudience(playbackUrl);
  const [playlist] = await Promise.all(
    fans.map((fan, index) => audience.join(fan, index % 2 ? 'plain' : 'best')),
  );
  const [playlists, checks] = [[], []];
  async function time(url, results) {
    const askedMs = performance.now();
    const { status } = await ask(url);
    results.push({ status, ms: performance.now() - askedMs });
  }
  setInterval(() => {
    void time(`${playlist}?_HLS_skip=YES`, playlists);
    void time(new URL('/healthz', playbackUrl), checks);
  }, 200);
  parentPort.on('message', () => {
    const times = playlists.splice(0).map(({ ms }) => ms);
    parentPort.postMessage({
      ...audience.report(),
      playlistMs: { p95: p95(times) ?? 0, worst: Math.max(0, ...times) },
      unhealthy: checks.splice(0).filter(({ status }) => status !== 200).length,
    });
  });
  parentPort.postMessage(null);
}
