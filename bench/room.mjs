// One show's room: 2,000 viewers fetch its parts or segments as players do, while 20 chat messages a second reach them all.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join as joinPath } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import WebSocket from 'ws';
import { start } from '../scripts/setup/children.mjs';
import { createFans } from './support/fans.mjs';
import { p95, whole } from './support/figures.mjs';
import { play } from './support/players.mjs';
import { startSite, until } from './support/site.mjs';

const VIEWERS = Number(process.env.ROOM_VIEWERS ?? 2000);
/** Of the picture. The default is that of the ladder's 360p. */
const KBPS = Number(process.env.ROOM_KBPS ?? 700);
const JOINING_AT_ONCE = 20;
const MESSAGES_A_SECOND = 20;
const LENGTH_S = Number(process.env.ROOM_SECONDS ?? 20);
const ARRIVING_MS = 5000;
const WARM_UP_MS = 3000;
const STRAGGLERS_MS = 3000;

let latest = { data: Buffer.alloc(0), entries: [] };

/** The sockets get the same bytes, and parsing them 2,000 times would take a core from the server. */
function entriesIn(data) {
  if (!data.equals(latest.data)) latest = { data, entries: JSON.parse(data).entries ?? [] };
  return latest.entries;
}

async function join(site, showId, { token }, onEntry) {
  const { url } = await site.call(`/api/programs/${showId}/playback`, { token });
  const socket = new WebSocket(`${site.url.replace('http', 'ws')}/api/rooms/${showId}/socket`, [
    'houselights',
    `token.${token}`,
  ]);
  await once(socket, 'message');
  socket.on('message', (data) => entriesIn(data).forEach(onEntry));
  return { socket, master: url };
}

/** A free show over RTMP. Its clip is encoded beforehand, so that the sender costs next to nothing. */
async function goOnAir(site) {
  const token = await site.logIn('artist');
  const { _id: showId } = await site.call('/event/create', { token, body: { isInstant: true } });
  const { rtmpUrl, streamKey } = await site.call(`/api/events/${showId}/ingest`, { token });
  const clip = joinPath(site.env.DATA_DIR, 'room.mp4');
  const encode = `-v error -f lavfi -i testsrc2=640x360:r=30 -f lavfi -i sine=r=48000 -t 8 -c:v libx264
    -preset ultrafast -g 30 -b:v ${KBPS}k -maxrate ${KBPS}k -bufsize ${KBPS}k -c:a aac -b:a 64k`;
  execFileSync('ffmpeg', [...encode.split(/\s+/), clip]);
  const send = [...'-v error -re -stream_loop -1 -i'.split(' '), clip, '-c', 'copy', '-f', 'flv'];
  const encoder = start('ffmpeg', [...send, `${rtmpUrl}/${streamKey}`], { stdio: 'ignore' });
  await until('the show', () =>
    site.call(`/api/programs/${showId}/playback`, { token }).catch(() => null),
  );
  return { showId, encoder };
}

const COUNTS = ['requests', 'failed', 'stalls', 'playedS'];

function rowOf(form, players, lengthS) {
  const total = (count) => players.reduce((sum, player) => sum + player[count], 0);
  const stalled = players.filter(({ stalls }) => stalls > 0).length;
  const changed = players.filter(({ forms }) => forms.size > 1).length;
  const share = total('playedS') / players.length / lengthS;
  return {
    measure: `Its viewers on ${form === 'parts' ? 'low-latency' : 'plain'} HLS`,
    target: 'keep up, none failed, none stalled',
    figure: `${whole(players.length)} viewers, ${whole(total('requests') / lengthS)} requests/s, ${whole(share * 100)}% of the show fetched, ${total('failed')} failed, ${stalled} stalled`,
    // A segment may be on its way when the time is up.
    met: (1 - share) * lengthS <= 1 && total('failed') + stalled + changed === 0,
  };
}

export default async function measure() {
  const { LIVE_LOW_LATENCY_VIEWERS } = process.env;
  const site = await startSite({
    postgres: true,
    // The harder case, in which nobody is given segments in pairs.
    env: { MEDIAMTX: 'off', LIVE_LOW_LATENCY_VIEWERS, LIVE_SHORT_SEGMENT_VIEWERS: VIEWERS + 1 },
  });
  const [{ showId, encoder }, fans] = await Promise.all([goOnAir(site), createFans(site, VIEWERS)]);
  const sentAt = new Map();
  const deliveriesMs = [];
  const onEntry = ({ text }) =>
    sentAt.has(text) && deliveriesMs.push(performance.now() - sentAt.get(text));
  const viewers = [];
  for (let from = 0; from < VIEWERS; from += JOINING_AT_ONCE) {
    viewers.push(
      ...(await Promise.all(
        fans.slice(from, from + JOINING_AT_ONCE).map((fan) => join(site, showId, fan, onEntry)),
      )),
    );
  }

  const [rendition] = (await (await fetch(viewers[0].master)).text()).match(/^[^#\n].*/m);
  const playing = new AbortController();
  const players = await Promise.all(
    viewers.map(async ({ master }, index) => {
      await delay((index * ARRIVING_MS) / VIEWERS);
      return play(new URL(rendition, master), playing.signal);
    }),
  );
  await delay(WARM_UP_MS);
  for (const player of players) for (const count of COUNTS) player[count] = 0;

  let peakMb = 0;
  const sampler = setInterval(() => (peakMb = Math.max(peakMb, site.memoryMb())), 2000);
  const begun = performance.now();
  await Promise.all(
    Array.from({ length: MESSAGES_A_SECOND * LENGTH_S }, async (_, index) => {
      const { token } = fans[index % VIEWERS];
      const [text, dueMs] = [
        `Message ${index}, and what a night this is`,
        (index * 1000) / MESSAGES_A_SECOND,
      ];
      sentAt.set(text, begun + dueMs);
      await delay(dueMs);
      await site.call(`/api/rooms/${showId}/messages`, { token, body: { id: randomUUID(), text } });
    }),
  );
  const lengthS = (performance.now() - begun) / 1000;
  const playerRows = ['parts', 'plain'].flatMap((form) => {
    const own = players.filter(({ forms }) => forms.has(form) || forms.size === 0);
    return own.length > 0 ? rowOf(form, own, lengthS) : [];
  });
  await delay(STRAGGLERS_MS);
  clearInterval(sampler);
  playing.abort();
  await Promise.all(players.map(({ stopped }) => stopped));
  for (const { socket } of viewers) socket.terminate();
  encoder.kill('SIGKILL');
  await site.stop();

  const lost = sentAt.size * VIEWERS - deliveriesMs.length;
  const slowMs = p95(deliveriesMs);
  return [
    {
      measure: `Room of ${whole(VIEWERS)}, 20 messages a second`,
      target: 'none lost, p95 < 500 ms, < 500 MB',
      figure: `${whole(lost)} of ${whole(sentAt.size * VIEWERS)} lost, p95 ${whole(slowMs)} ms, ${whole(peakMb)} MB`,
      met: lost === 0 && slowMs < 500 && peakMb < 500,
    },
    ...playerRows,
  ];
}
