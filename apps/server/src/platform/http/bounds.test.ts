import { jest } from '@jest/globals';
import { once } from 'node:events';
import { connect } from 'node:net';
import { pino } from 'pino';
import { WebSocket } from 'ws';
import { createLine } from '../platform';
import { createHttpServer, NO_BODY, registerRoutes, route, socketRoute } from '.';

const languages = { speak: (_, work) => work(), fromHeader: () => 'en', choose: () => 'en' };
const turn = () => new Promise((done) => setImmediate(done));
const until = async (check) => {
  while (!check()) await turn();
};

let app, port;
const inHand = [];
const arrived = [];
beforeAll(async () => {
  const real = ['Date', 'hrtime', 'nextTick', 'performance', 'queueMicrotask', 'setImmediate'];
  jest.useFakeTimers({ doNotFake: [...real, 'clearImmediate', 'setTimeout', 'clearTimeout'] });
  const config = { trustedProxies: [], publicUrl: 'http://localhost' };
  app = await createHttpServer({ config, languages, log: pino({ level: 'silent' }) });
  app.server.on('request', (request) => arrived.push(request));
  const call = { access: 'user', summary: '', method: 'PUT', answer: NO_BODY };
  const routes = [
    route({ ...call, url: '/json', handler: () => 'read' }),
    route({
      ...call,
      url: '/file',
      rawBody: { maxBytes: 1e6 },
      handler: ({ caller }) => new Promise((end) => inHand.push({ of: caller.userId, end })),
    }),
    socketRoute({ ...call, url: '/socket', handler: async (socket) => socket.send('in') }),
  ];
  await registerRoutes(app, routes, async ({ headers }) => ({ userId: headers.user ?? 'a' }));
  await app.listen({ host: '127.0.0.1', port: 0 });
  ({ port } = app.server.address());
});
afterAll(async () => {
  app.server.closeAllConnections();
  await app.close();
  jest.useRealTimers();
});

/** A request whose body is sent piece by piece. */
async function begin(url, length, user = 'a') {
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  const answer = once(socket, 'data').then(String);
  const before = arrived.length;
  socket.write(
    `PUT ${url} HTTP/1.1\r\nhost: x\r\nuser: ${user}\r\ncontent-type: text/plain\r\ncontent-length: ${length}\r\n\r\n`,
  );
  await until(() => arrived.length > before);
  const far = arrived.at(-1).socket;
  async function send(bytes) {
    const total = far.bytesRead + bytes;
    socket.write('x'.repeat(bytes));
    await until(() => far.destroyed || far.bytesRead >= total);
    await turn();
  }
  return { socket, far, answer, send };
}

test('a line serves so many at once, in order, and turns away those it has no room for', async () => {
  const line = createLine({ atOnce: 1, mostWaiting: 2, whenFull: () => new Error('Full') });
  const leave = await line.enter();
  const served = [];
  const failing = line.run(async () => Promise.reject(new Error(String(served.push('first')))));
  const second = line.run(async () => served.push('second'));
  await expect(line.enter()).rejects.toThrow('Full');
  await line.run(async () => served.push('another’s'), 'another');
  leave();
  await Promise.allSettled([failing, second]);
  expect(served).toEqual(['another’s', 'first', 'second']);
});

test('a body that stops or only drips is ended, and one that moves slowly is read', async () => {
  const [stopped, dripping, slow] = [
    await begin('/json', 9000),
    await begin('/json', 9000),
    await begin('/json', 6000),
  ];
  await stopped.send(4500);
  for (let step = 0; step < 5; step++) {
    jest.advanceTimersByTime(25_000);
    await dripping.send(1);
    await slow.send(1200);
  }
  expect(await stopped.answer).toMatch(/^HTTP.1.1 408.*stopped arriving/s);
  expect(await dripping.answer).toMatch(/^HTTP.1.1 408/);
  expect(await slow.answer).toMatch(/^HTTP.1.1 200/);
});

test('a user’s files are taken one by one, even if they hang up, and hold up nobody else’s', async () => {
  const [first, second, other] = [
    await begin('/file', 10),
    await begin('/file', 20),
    await begin('/file', 10, 'b'),
  ];
  for (const { send } of [first, second, other]) await send(10);
  first.socket.destroy();
  await until(() => first.far.destroyed && inHand.length === 2);
  // Waiting for its turn is not stalling.
  jest.advanceTimersByTime(120_000);
  await second.send(10);
  expect(inHand.map(({ of }) => of)).toEqual(['a', 'b']);
  inHand[0].end('');
  await until(() => inHand.length === 3);
  for (const { end } of inHand) end('');
  expect(await second.answer).toMatch(/^HTTP.1.1 200/);
});

test('a user’s twenty-first socket is refused until another has closed', async () => {
  async function open(user = 'a') {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket`, { headers: { user } });
    const [first] = await Promise.race([once(socket, 'message'), once(socket, 'close')]);
    return { socket, first: String(first) };
  }
  const all = await Promise.all(Array.from({ length: 21 }, () => open()));
  expect(all.map(({ first }) => first).filter((first) => first !== 'in')).toEqual(['4429']);
  expect((await open('b')).first).toBe('in');
  all.find(({ first }) => first === 'in').socket.close();
  await until(() => app.websocketServer.clients.size === 20);
  expect((await open()).first).toBe('in');
});
