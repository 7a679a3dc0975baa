import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createTestItem, createTestUser, startTestSite } from '../../testing';
import { ACCESS } from '../../testing/access';

const RUNS_A_CALL = 12;

const odd = fc.constantFrom(
  ...[
    null,
    true,
    '',
    ' ',
    [],
    {},
    [[]],
    [null],
    { length: 1 },
    { toString: 1 },
    'constructor',
    '__proto__',
  ],
  ...[
    0,
    -1,
    1.5,
    2 ** 31,
    2 ** 53,
    1e308,
    -1e308,
    'NaN',
    'Infinity',
    '1e400',
    '9'.repeat(400),
    '0x',
  ],
  ...['a\0b', '\ud800', '\u202eevil', 'İ'.repeat(90), '👩‍👩‍👧‍👦'.repeat(300), 'x'.repeat(20_000)],
  ...[
    "'; --",
    '%',
    '\\',
    '../..',
    '<script>',
    '0000-00-00',
    '+275760-09-13T00:00:00Z',
    '99/99/9999',
  ],
  JSON.parse('['.repeat(40) + ']'.repeat(40)),
);

let site, calls, ids;
beforeAll(async () => {
  site = await startTestSite();
  ({ paths: calls } = (await site.call('GET', '/api/openapi.json')).json());
  const paid = { access: 'paid', priceCents: 499 };
  const kinds = [
    { kind: 'video', ...paid },
    { kind: 'program', ...paid },
    { kind: 'blog' },
    { kind: 'star' },
  ];
  ids = await Promise.all(kinds.map((fields) => createTestItem(site, fields)));
});
afterAll(() => site.close());

/** What a schema is likely to take, so that an odd field gets past its neighbours' checks. */
function plausible(schema = {}, name = '') {
  const type = [schema.type].flat()[0];
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (type === 'object') return objectOf(schema.properties ?? {});
  if (type === 'array')
    return fc.array(plausible(schema.items, name.slice(0, -1)), { maxLength: 2 });
  if (type === 'number' || type === 'integer')
    return fc.constantFrom(schema.minimum ?? 1, schema.maximum ?? 499);
  if (type === 'boolean') return fc.boolean();
  if (/(^id|Id)$/.test(name)) return fc.constantFrom(...ids);
  return fc.constant(/email/i.test(name) ? 'odd@example.test' : '123456');
}

/** Plausible fields, with one or two of them odd. */
function objectOf(properties) {
  const names = Object.keys(properties);
  if (names.length === 0) return fc.constant({});
  const whole = fc.record(
    Object.fromEntries(names.map((name) => [name, plausible(properties[name], name)])),
  );
  const spoilt = fc.dictionary(fc.constantFrom(...names), odd, { maxKeys: 2 });
  return fc.tuple(whole, spoilt).map(([fields, others]) => ({ ...fields, ...others }));
}

const asText = (value) =>
  typeof value === 'string' ? value.toWellFormed() : JSON.stringify(value);

test.each(Object.keys(ACCESS))('%s answers odd input with no 500', async (call) => {
  const [method, pattern] = call.split(' ');
  const { parameters = [], requestBody } = calls[pattern][method.toLowerCase()];
  const fieldsIn = (place) =>
    Object.fromEntries(
      parameters.filter((one) => one.in === place).map(({ name, schema }) => [name, schema]),
    );
  const schema = requestBody?.content['application/json']?.schema;
  const requests = fc.record({
    path: objectOf(fieldsIn('path')),
    query: objectOf(fieldsIn('query')),
    body: requestBody
      ? fc.oneof({ weight: 5, arbitrary: plausible(schema) }, odd)
      : fc.constant(undefined),
  });
  const as = await createTestUser(site, { role: 'admin', artist: true });
  const runs = parameters.length > 0 || requestBody ? RUNS_A_CALL : 1;

  for (const { path, query, body } of fc.sample(requests, { seed: call.length, numRuns: runs })) {
    const url = pattern.replace(/\{(\w+)\}/g, (_, name) =>
      encodeURIComponent(asText(path[name] ?? 'x')),
    );
    const { statusCode } = await site.call(method, url, {
      as,
      query: Object.fromEntries(
        Object.entries(query).map(([name, value]) => [name, asText(value)]),
      ),
      headers: {
        'idempotency-key': crypto.randomUUID(),
        ...(body !== undefined && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
    });
    // A 503 is the server saying that a part of it, such as the chain, is switched off.
    expect(
      statusCode < 500 || statusCode === 503 || JSON.stringify({ url, query, body }).slice(0, 600),
    ).toBe(true);
  }
});
