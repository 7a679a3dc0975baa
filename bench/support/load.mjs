// The load shares the cores with the server, so it only counts bytes. A client that decodes each body
// is slower than either server, and would make them look alike.
import { connect } from 'node:net';

const CONNECTIONS = 32;
const LENGTH_MS = 1000;
const LEAD_IN_MS = 400;
const LAST_CHUNK = '\r\n0\r\n\r\n';
const received = Buffer.alloc(1024 * 1024);

export const BROWSER_HEADERS = { 'accept-encoding': 'gzip' };

/** Asks again as soon as each answer is whole, and gives how many there were. */
function keepAsking({ port, host, pathname, search }, untilMs) {
  const request = `GET ${pathname}${search} HTTP/1.1\r\nhost: ${host}\r\naccept-encoding: gzip\r\n\r\n`;
  return new Promise((resolve, reject) => {
    let [answers, bytesLeft, tail] = [0, 0, ''];
    function read(size) {
      if (bytesLeft === 0) {
        const head = received.toString('latin1', 0, received.indexOf('\r\n\r\n') + 4);
        if (!head.startsWith('HTTP/1.1 200'))
          return void socket.destroy(new Error(`${pathname}: ${head.slice(0, 40)}`));
        bytesLeft = head.length + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? Infinity);
      }
      bytesLeft -= size;
      if (bytesLeft === Infinity) {
        tail = (
          tail + received.toString('latin1', Math.max(0, size - LAST_CHUNK.length), size)
        ).slice(-LAST_CHUNK.length);
        if (tail === LAST_CHUNK) bytesLeft = 0;
      }
      if (bytesLeft > 0) return;
      answers++;
      if (performance.now() < untilMs) socket.write(request);
      else socket.destroy();
    }
    const socket = connect({
      host: '127.0.0.1',
      port,
      noDelay: true,
      onread: { buffer: received, callback: read },
    });
    socket
      .on('error', reject)
      .on('close', () => resolve(answers))
      .write(request);
  });
}

async function load(url, lengthMs) {
  const begun = performance.now();
  const counts = await Promise.all(
    Array.from({ length: CONNECTIONS }, () => keepAsking(new URL(url), begun + lengthMs)),
  );
  const count = counts.reduce((sum, one) => sum + one);
  return { count, rate: (count * 1000) / (performance.now() - begun) };
}

/** The steady rate: the server has been idle during the other's turn, so the start is not counted. */
export async function requestsASecond(url) {
  await load(url, LEAD_IN_MS);
  return load(url, LENGTH_MS);
}
