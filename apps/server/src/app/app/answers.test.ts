import { REFUSAL_REASONS } from '@houselights/contracts/api';
import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { refuse, Refused } from '../../platform/http';
import { startTestSite } from '../../testing';

let site, document;
beforeAll(async () => {
  site = await startTestSite();
  document = (await site.call('GET', '/api/openapi.json')).json();
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => site.close());

function answerWith(url, handler) {
  const found = site.modules.flatMap(({ routes }) => routes).find((one) => one.url === url);
  jest.spyOn(found, 'handler').mockImplementation(handler);
  return site.call('GET', url);
}

test.each([
  ['an undeclared field', '/api/live/active', { active: true, secret: 1 }, /unknown.*secret/],
  ['a missing field', '/api/live/active', {}, /active must be defined/],
  ['a wrong type', '/api/live/active', { active: 'true' }, /active must be a `boolean`/],
  ['a null', '/api/live/active', { active: null }, /active cannot be null/],
  ['a fault in a union', '/api/featured', { data: [{ kind: 'post' }] }, /data\[0\].*title/],
  ['text for JSON', '/api/live/active', 'yes', /text\/plain, not JSON/],
  ['JSON for a file', '/robots.txt', {}, /application\/json, not text\/plain/],
])('a test fails on %s in an answer', async (_, url, answer, fault) => {
  await expect(answerWith(url, () => answer)).rejects.toThrow(fault);
});

test('a test fails on a refusal that is not as declared', async () => {
  const refusal = new Refused(409, 409001, 'No.', { details: { reason: 'whim' } });
  await expect(answerWith('/api/live/active', () => Promise.reject(refusal))).rejects.toThrow(
    /The 409 of GET \/api\/live\/active .*details.reason/,
  );
});

test('a reason stands beside its code and text', async () => {
  const answer = await answerWith('/api/live/active', () =>
    Promise.reject(refuse.because('soldOut', 'This is sold out.')),
  );
  expect(answer.statusCode).toBe(409);
  expect(answer.json()).toEqual({
    error: 'This is sold out.',
    details: { errorCode: 409011, reason: 'soldOut' },
  });
});

test('the document describes JSON, files, empty answers and refusals', () => {
  const { paths, components } = document;
  const { responses } = paths['/api/orders/{id}'].get;
  expect(responses[200].content['application/json'].schema).toEqual({
    type: 'object',
    properties: { data: { $ref: '#/components/schemas/Order' } },
    required: ['data'],
  });
  expect(components.schemas.Order.properties).toMatchObject({
    status: { type: 'string', enum: ['pending', 'failed', 'paid', 'shipped', 'refunded'] },
    cardUrl: { anyOf: [{ type: 'string' }, { type: 'null' }] },
  });
  expect(components.schemas.Charge.anyOf).toHaveLength(3);
  expect(components.schemas.Playback.required).not.toContain('playlist');
  expect(paths['/api/transactions/export'].get.responses[200].content).toHaveProperty('text/csv');
  expect(paths['/api/playback'].delete.responses[204]).not.toHaveProperty('content');
  expect(components.schemas.RefusalDetails.properties.reason.enum).toEqual(
    Object.keys(REFUSAL_REASONS),
  );
});

test('every reference in the document leads somewhere', () => {
  const names = [...JSON.stringify(document).matchAll(/"\$ref":"#\/components\/schemas\/(\w+)"/g)];
  expect(new Set(names.map(([, name]) => name))).toEqual(
    new Set(Object.keys(document.components.schemas)),
  );
});
