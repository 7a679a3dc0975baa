import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createTransport } from './transport';

const server = createServer(async (request, answer) => {
  const { method, url, headers } = request;
  const body = await text(request);
  if (url === '/cut') return void request.socket.destroy();
  if (url === '/empty') return void answer.writeHead(204).end();
  if (url === '/refused') return void answer.writeHead(409).end('{"error":"Sold out."}');
  const { 'content-type': type, authorization } = headers;
  answer.end(JSON.stringify({ method, url, type, authorization, body }));
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close().closeAllConnections());

const send = (call, token = null, options = {}) =>
  createTransport({ headerMode: () => 'bearer', ...options })(
    { ...call, url: `http://127.0.0.1:${server.address().port}${call.url}` },
    token,
  );

test.each([
  [{ a: 'é' }, { type: 'application/json', body: '{"a":"é"}' }],
  [[1], { type: 'application/json', body: '[1]' }],
  [new Blob(['x'], { type: 'image/png' }), { type: 'image/png', body: 'x' }],
  [undefined, { body: '' }],
])('%j is sent with its type', async (data, sent) =>
  expect(await send({ method: 'POST', url: '/a', params: { q: '&' }, data }, 'abc')).toEqual({
    method: 'POST',
    url: '/a?q=%26',
    authorization: 'Bearer abc',
    ...sent,
  }),
);

test('basic credentials go in UTF-8', async () => {
  const basicAuth = { username: 'editor', password: 'пароль' };
  const { authorization } = await send({ url: '/a' }, null, { basicAuth });
  expect(authorization).toBe(`Basic ${Buffer.from('editor:пароль').toString('base64')}`);
});

test('an answer is read as it was asked for', async () => {
  expect(await send({ url: '/empty' })).toBe('');
  expect(await send({ url: '/a', responseType: 'text' })).toContain('"method":"GET"');
  expect(await (await send({ url: '/a', responseType: 'blob' })).text()).toContain('"url":"/a"');
});

test.each([undefined, 'blob'])('a refusal is read, with the type %s', (responseType) =>
  expect(send({ url: '/refused', responseType })).rejects.toMatchObject({
    status: 409,
    message: 'Sold out.',
  }),
);

test('a lost answer has status 0, and a call that was given up is no failure', async () => {
  await expect(send({ url: '/cut' })).rejects.toMatchObject({ name: 'CallFailed', status: 0 });
  await expect(send({ url: '/a', signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
});
