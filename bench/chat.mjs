// A room of 10,000 across two API processes, with 20 messages a second. CHAT_SHARE=0.1 takes a tenth as many.
import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { createFans } from './support/fans.mjs';
import { whole } from './support/figures.mjs';
import { ask, inLanes, withHouse } from './support/house/house.mjs';
import { connectLean } from './support/players.mjs';

const SHARE = Number(process.env.CHAT_SHARE ?? 1);
const MEMBERS = 10_000 * SHARE;
const MESSAGES_A_SECOND = 20;
const LENGTH_S = Number(process.env.CHAT_SECONDS ?? Math.max(5, 20 * SHARE));
const STRAGGLERS_MS = 3000;
const PING = 0x89;
const PONG = Buffer.from([0x8a, 0x80, 0, 0, 0, 0]);

/** A WebSocket that only listens: a library's would take a core from the site. Resolves once it is welcomed. */
function listen(url, roomId, { token }, onFrame) {
  let [held, upgraded, welcomed] = [undefined, false, false];
  return new Promise((resolve, reject) => {
    const socket = connectLean(new URL(url).port, (bytes) => {
      let rest = held ? Buffer.concat([held, bytes]) : bytes;
      if (!upgraded) {
        if (!rest.includes('HTTP/1.1 101')) return socket.destroy();
        [upgraded, rest] = [true, rest.subarray(rest.indexOf('\r\n\r\n') + 4)];
      }
      while (rest.length >= 2) {
        const head = { 126: 4, 127: 10 }[rest[1]] ?? 2;
        if (rest.length < head) break;
        const size =
          head === 2 ? rest[1] : head === 4 ? rest.readUInt16BE(2) : rest.readUInt32BE(6);
        if (rest.length < head + size) break;
        if (rest[0] === PING) socket.write(PONG);
        else if (welcomed) onFrame(rest.subarray(head, head + size));
        else {
          welcomed = true;
          resolve(socket);
        }
        rest = rest.subarray(head + size);
      }
      held = rest.length > 0 ? Buffer.from(rest) : undefined;
    });
    socket.on('close', () => reject(new Error('A socket was refused.')));
    const lines = [
      `GET /api/rooms/${roomId}/socket HTTP/1.1`,
      'host: 127.0.0.1',
      'connection: upgrade',
      'upgrade: websocket',
      'sec-websocket-version: 13',
      `sec-websocket-key: ${randomBytes(16).toString('base64')}`,
      `sec-websocket-protocol: houselights, token.${token}`,
    ];
    socket.write(`${lines.join('\r\n')}\r\n\r\n`);
  });
}

export default function measure() {
  return withHouse({}, async (house) => {
    const processes = [house, await house.startProcess(['api'])];
    const [roomId, fans] = [await house.announce(5), await createFans(house, MEMBERS)];
    const dueAt = new Map();
    /** How many deliveries took each number of milliseconds. */
    const took = new Uint32Array(120_000);
    // A process sends all its sockets the same bytes, which are read once.
    const recent = [];
    function entriesIn(frame) {
      let known = recent.find(({ bytes }) => bytes.equals(frame));
      if (!known) {
        const entries = frame[0] === 0x7b ? (JSON.parse(frame).entries ?? []) : [];
        known = {
          bytes: Buffer.from(frame),
          entries: entries.map(({ text, sequence }) => ({ sequence, dueMs: dueAt.get(text) })),
        };
        recent.splice(0, 0, known);
        recent.splice(16);
      }
      return known.entries;
    }
    await inLanes(32, fans, async (fan, index) => {
      let last = 0;
      const socket = await listen(processes[index % 2].url, roomId, fan, (frame) => {
        const nowMs = performance.now();
        for (const { sequence, dueMs } of entriesIn(frame)) {
          if (dueMs && sequence > last) took[Math.max(0, Math.round(nowMs - dueMs))]++;
          last = sequence;
        }
      });
      house.atEnd(() => socket.destroy());
    });
    await delay(2000);

    const begunMs = performance.now();
    const writers = fans.slice(0, MESSAGES_A_SECOND * LENGTH_S);
    await Promise.all(
      writers.map(async ({ token }, index) => {
        const text = `Message ${index}, and what a night this is`;
        const afterMs = (index * 1000) / MESSAGES_A_SECOND;
        dueAt.set(text, begunMs + afterMs);
        await delay(afterMs);
        const body = { id: randomUUID(), text };
        await ask(`${processes[index % 2].url}/api/rooms/${roomId}/messages`, { token, body });
      }),
    );
    await delay(STRAGGLERS_MS);
    const wanted = writers.length * MEMBERS;
    const lost = wanted - took.reduce((sum, count) => sum + count);
    let counted = 0;
    const slowMs = took.findIndex((count) => (counted += count) >= (wanted - lost) * 0.95);
    const memory = processes.map((one) => whole(one.memoryMb())).join(' and ');
    return [
      {
        measure: `Room of ${whole(MEMBERS)} on two processes, ${MESSAGES_A_SECOND} messages a second`,
        target: 'none lost, p95 < 500 ms',
        figure: `${whole(lost)} of ${whole(wanted)} lost, p95 ${whole(slowMs)} ms, ${memory} MB`,
        met: lost === 0 && slowMs < 500,
      },
    ];
  });
}
