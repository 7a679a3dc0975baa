import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { object, string } from 'yup';
import { startTestSite } from '../../testing';
import { createHttpServer, refuse, registerRoutes, route, wholeNumber } from '.';

let site, http, origin, heard;

const REFUSALS = { late: refuse.unavailable('It is late.'), shut: refuse.forbidden('It is shut.') };
const HEADERS = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };

beforeAll(async () => {
  site = await startTestSite();
  http = await createHttpServer(site.platform);
  const files = route({
    method: 'GET',
    url: '/files/:name',
    access: 'public',
    summary: 'A file',
    answer: ['text/plain'],
    params: object({ name: string().required().max(5) }),
    query: object({ part: wholeNumber(0, 9) }),
    async quickly({ params: { name }, query }) {
      if (REFUSALS[name]) throw REFUSALS[name];
      return name === 'rare' ? undefined : { headers: HEADERS, body: `é ${name} ${query.part}` };
    },
    handler({ params: { name }, query }) {
      heard.push(name);
      if (REFUSALS[name]) throw REFUSALS[name];
      return `é ${name} ${query.part}`;
    },
  });
  await registerRoutes(http, [files], async () => null);
  origin = await http.listen({ host: '127.0.0.1', port: 0 });
});
afterAll(async () => (await http.close(), site.close()));
beforeEach(() => void (heard = []));

test('a quick answer is the handler’s, without the headers that only a page needs', async () => {
  const quick = await fetch(`${origin}/files/usual?part=03`, {
    headers: { 'accept-encoding': 'identity' },
  });
  expect(heard).toEqual([]);
  const { body, headers } = await http.inject('/files/usual?part=03');
  expect([await quick.text(), body]).toEqual(['é usual 3', 'é usual 3']);
  const names = [...Object.keys(HEADERS), 'content-length', 'cross-origin-resource-policy'];
  expect(Object.fromEntries(quick.headers)).toMatchObject({
    ...Object.fromEntries(names.map((name) => [name, headers[name]])),
    'x-content-type-options': 'nosniff',
    'x-request-id': expect.stringMatching(/^[\w-]{36}$/),
  });
});

test.each([
  ['rare', 200, ['rare']],
  ['a%20b', 200, ['a b']],
  ['shut', 403, ['shut']],
  ['late', 503, []],
  ['too-long', 404, []],
  ['usual/more', 404, []],
  ['usual?part=10', 400, []],
])('%s is left to Fastify, which answers %i', async (path, status, handled) => {
  expect([(await fetch(`${origin}/files/${path}`)).status, heard]).toEqual([status, handled]);
});

test('a crowd is answered to the last', async () => {
  const names = Array.from({ length: 300 }, (_, index) => `n${index}`);
  const read = async (name) => (await fetch(`${origin}/files/${name}?part=1`)).text();
  expect(await Promise.all(names.map(read))).toEqual(names.map((name) => `é ${name} 1`));
});
