import { expect, test } from '@jest/globals';
import Fastify from 'fastify';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { closeGently, listen } from './listening';

async function open(handler = async () => 'Hello') {
  const http = Fastify().get('/', handler);
  await listen(http, { host: '127.0.0.1', port: 0 });
  return { http, port: http.server.address().port };
}

test('connections that came while the server was busy are taken several at a time', async () => {
  const { http, port } = await open();
  const crowd = `for (let n = 0; n < 16; n++) require('net').connect(${port}, '127.0.0.1', function () { this.unref() })`;
  execFileSync(process.execPath, ['-e', crowd]);
  let [taken, turns] = [0, 0];
  http.server.on('connection', () => taken++);
  for (; taken < 16; turns++) await nextTurn();
  await closeGently(http);
  expect(turns).toBeLessThanOrEqual(3);
});

test('a stop lets the requests of every entrance finish, and then frees the port', async () => {
  const held = [];
  const { http, port } = await open(() => new Promise((answer) => held.push(answer)));
  const answers = Array.from({ length: 16 }, () => fetch(`http://127.0.0.1:${port}/`));
  while (held.length < 16) await nextTurn();
  const closed = closeGently(http);
  for (const answer of held) answer('Hello');
  for (const answer of answers) expect(await (await answer).text()).toBe('Hello');
  await closed;
  await expect(once(connect(port, '127.0.0.1'), 'connect')).rejects.toThrow('ECONNREFUSED');
});
