// One show's room: 2,000 viewers poll its playlist as players do, while 20 chat messages a second reach them all.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import WebSocket from 'ws';
import { createFans } from './support/fans.mjs';
import { p95, whole } from './support/figures.mjs';
import { startSite } from './support/site.mjs';

const VIEWERS = 2000;
const JOINING_AT_ONCE = 20;
const MESSAGES_A_SECOND = 20;
const LENGTH_S = 20;
const WARM_UP_MS = 5000;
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

/** Asks for the playlist once a segment until stopped, as hls.js does: only for what is new, and compressed. */
async function poll(agent, address, everyMs, signal, polls) {
  const options = {
    agent,
    host: '127.0.0.1',
    port: address.port,
    path: `${address.pathname}?_HLS_skip=YES`,
    headers: { 'accept-encoding': 'gzip' },
  };
  await delay(Math.random() * everyMs);
  while (!signal.aborted) {
    const begun = performance.now();
    const statusCode = await new Promise((resolve) =>
      get(options, (answer) => answer.resume().on('end', () => resolve(answer.statusCode))).on(
        'error',
        resolve,
      ),
    );
    polls.push({ begun, ok: statusCode === 200, ms: performance.now() - begun });
    await delay(Math.max(0, begun + everyMs - performance.now()));
  }
}

export default async function measure() {
  const site = await startSite({ postgres: true });
  const { data: shows } = await site.call('/api/programs');
  const { _id: showId } = shows.find(({ state, access }) => state === 'live' && access === 'free');
  const fans = await createFans(site, VIEWERS);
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

  const read = async (address) => (await fetch(address)).text();
  const [rendition] = (await read(viewers[0].master)).match(/^[^#\n].*/m);
  const everyMs =
    1000 * /TARGETDURATION:(\d+)/.exec(await read(new URL(rendition, viewers[0].master)))[1];
  const [agent, polling, polls] = [
    new Agent({ keepAlive: true, maxFreeSockets: VIEWERS }),
    new AbortController(),
    [],
  ];
  const pollers = viewers.map(({ master }) =>
    poll(agent, new URL(rendition, master), everyMs, polling.signal, polls),
  );
  await delay(WARM_UP_MS);

  let peakMb = 0;
  const sampler = setInterval(() => (peakMb = Math.max(peakMb, site.memoryMb())), 2000);
  const begun = performance.now();
  await Promise.all(
    fans.slice(0, MESSAGES_A_SECOND * LENGTH_S).map(async ({ token }, index) => {
      const [text, dueMs] = [
        `Message ${index}, and what a night this is`,
        (index * 1000) / MESSAGES_A_SECOND,
      ];
      sentAt.set(text, begun + dueMs);
      await delay(dueMs);
      await site.call(`/api/rooms/${showId}/messages`, { token, body: { id: randomUUID(), text } });
    }),
  );
  const counted = polls.filter((one) => one.begun >= begun);
  const pollRate = (counted.length * 1000) / (performance.now() - begun);
  await delay(STRAGGLERS_MS);
  clearInterval(sampler);
  polling.abort();
  await Promise.all(pollers);
  for (const { socket } of viewers) socket.terminate();
  agent.destroy();
  await site.stop();

  const lost = sentAt.size * VIEWERS - deliveriesMs.length;
  const [slowMs, failed, wanted] = [
    p95(deliveriesMs),
    polls.filter(({ ok }) => !ok).length,
    (VIEWERS * 1000) / everyMs,
  ];
  return [
    {
      measure: 'Room of 2,000, 20 messages a second',
      target: 'none lost, p95 < 500 ms, < 500 MB',
      figure: `${whole(lost)} of ${whole(sentAt.size * VIEWERS)} lost, p95 ${whole(slowMs)} ms, ${whole(peakMb)} MB`,
      met: lost === 0 && slowMs < 500 && peakMb < 500,
    },
    {
      measure: 'Its playlist polls',
      target: `keep up with ${whole(wanted)}/s`,
      figure: `${whole(pollRate)}/s, p95 ${whole(p95(counted.map(({ ms }) => ms)))} ms, ${failed} failed`,
      met: failed === 0 && pollRate >= wanted * 0.95,
    },
  ];
}
