import { ErrorCode } from '@houselights/contracts/api';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createTestItem, createTestUser, startTestSite } from '../../testing';
import { ACCESS } from '../../testing/access';
import { breaks, ODD_TEXTS, ODD_VALUES, UNSTORABLE } from '../../testing/oddValues';

const FITTING_A_CALL = 8;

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

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const brief = (value) => JSON.stringify(value).slice(0, 200);

/** What a schema is likely to take, so that an odd field gets past its neighbours' checks. */
function plausible(schema, name, turn = 0) {
  const type = [schema.type].flat().find((one) => one !== 'null');
  if (schema.enum) return schema.enum[turn % schema.enum.length];
  if (type === 'object')
    return mapValues(schema.properties ?? {}, (one, inner) => plausible(one, inner, turn));
  if (type === 'array') return [plausible(schema.items ?? {}, name.slice(0, -1), turn)];
  if (type === 'number' || type === 'integer') return schema.minimum ?? 1;
  if (type === 'boolean') return turn % 2 === 0;
  if (/(^id|^by|Id)$/.test(name) || schema.pattern?.includes('{12}')) return ids[turn % ids.length];
  return /email/i.test(name) ? 'odd@example.test' : (PATH_PARTS[name] ?? '123456');
}
const PATH_PARTS = { language: 'en', slot: 'artwork', tab: 'favorites', period: 'Month' };

/** A call's fields by their place, and a way to make it with some of them changed. */
async function prepare(call) {
  const [method, pattern] = call.split(' ');
  const { parameters = [], requestBody } = calls[pattern][method.toLowerCase()];
  const fieldsIn = (place) =>
    Object.fromEntries(
      parameters.filter((one) => one.in === place).map(({ name, schema }) => [name, schema]),
    );
  const json = requestBody?.content['application/json']?.schema;
  const fields = { path: fieldsIn('path'), query: fieldsIn('query'), body: json?.properties ?? {} };
  const as = await createTestUser(site, { role: 'admin', artist: true });

  async function send(changes, turn = 0) {
    const [path, query, body] = ['path', 'query', 'body'].map((place) => ({
      ...plausible({ type: 'object', properties: fields[place] }, '', turn),
      ...changes[place],
    }));
    const url = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(asText(path[name])));
    const answer = await site.call(method, url, {
      as,
      query: mapValues(query, asText),
      headers: {
        'idempotency-key': crypto.randomUUID(),
        ...(json && { 'content-type': 'application/json' }),
      },
      body: json && JSON.stringify('whole' in changes ? changes.whole : body),
    });
    const isRefusal = answer.statusCode >= 400 && answer.body !== '';
    const { error, details } = isRefusal ? answer.json() : {};
    const named = Object.keys(details?.fields ?? {}).map((name) => name.split(/[.[]/)[0]);
    return {
      sent: brief(changes),
      status: answer.statusCode,
      code: details?.errorCode,
      error,
      named,
    };
  }
  return { fields, takesJson: Boolean(json), send };
}

const ROOM_IN_A_BODY = 200_000;
const INVALID = { status: 400, code: ErrorCode.invalidRequest };
/** These read an empty value as a missing one. */
const MAY_BE_BLANK = ['OTP', 'reqId', 'replyId'];
/** These name a thing in words, so odd text may be a new name or a refused one, not a missing thing. */
const OTHER_PATH_ANSWERS = {
  slug: [200],
  language: [200, 400],
  holder: [403],
  signature: [403],
  file: [403],
};

/** Compares an answer, and shows what was sent if it differs. */
const expectAnswer = (answer, right) => expect(answer).toEqual({ ...answer, ...right });

async function expectFaultsNamed({ fields, send }, place, value) {
  const broken = Object.keys(fields[place]).filter(
    (name) => breaks(fields[place][name], value) && (value || !MAY_BE_BLANK.includes(name)),
  );
  // A long value in every field of a large call would be refused for the body's size alone.
  const atOnce = Math.ceil(ROOM_IN_A_BODY / Buffer.byteLength(JSON.stringify([value])));
  while (broken.length > 0) {
    const some = broken.splice(0, atOnce);
    const answer = await send({ [place]: Object.fromEntries(some.map((name) => [name, value])) });
    expectAnswer(answer, { ...INVALID, named: expect.arrayContaining(some) });
  }
}

test.each(Object.keys(ACCESS))('%s gives each odd input its answer', async (name) => {
  const call = await prepare(name);
  const { fields, takesJson, send } = call;

  const fitting = [];
  for (const place of ['query', 'body']) {
    const names = Object.keys(fields[place]);
    if (names.length === 0) continue;
    for (const value of place === 'query' ? ODD_VALUES.map(asText) : ODD_VALUES) {
      await expectFaultsNamed(call, place, value);
      for (const field of names)
        if (!breaks(fields[place][field], value)) fitting.push({ [place]: { [field]: value } });
    }
    // An address can carry only the first of them.
    for (const [value, why] of place === 'query' ? UNSTORABLE.slice(0, 1) : UNSTORABLE) {
      const answer = await send({ [place]: { [names.at(-1)]: value } });
      expectAnswer(answer, { ...INVALID, error: `${names.at(-1)} ${why}` });
    }
  }

  for (const whole of takesJson ? [true, 'x', 0, [], [null]] : []) {
    const error = 'The request must be a JSON object or form data.';
    expectAnswer(await send({ whole }), { ...INVALID, error });
  }

  for (const part of Object.keys(fields.path)) {
    for (const value of ['a\0b', ...ODD_TEXTS]) {
      const { sent, status, named } = await send({ path: { [part]: value } });
      const right = value.length > 1024 ? [414] : [404, ...(OTHER_PATH_ANSWERS[part] ?? [])];
      expect(right.includes(status) || named.length > 0 || `${status} for ${sent}`).toBe(true);
    }
  }

  // What fits the schema is taken, or refused by a rule of the call's own, in a sentence with a code.
  const sample = { seed: name.length, numRuns: FITTING_A_CALL };
  const some = fitting.length > 0 ? fc.sample(fc.constantFrom(...fitting), sample) : [{}];
  for (const [turn, changes] of some.entries()) {
    const answer = await send(changes, turn);
    // A 503 is the server saying that a part of it, such as the chain, is switched off.
    // oEmbed's specification answers a format that is not offered with 501.
    const meant = name === 'GET /api/oembed' ? 501 : 503;
    expect(answer.status < 500 || answer.status === meant || answer).toBe(true);
    if (answer.error !== undefined)
      expectAnswer(answer, {
        code: expect.any(Number),
        error: expect.stringMatching(/^.{5,300}$/),
      });
  }
});

test.each(["'; --", '%', '\\', '../..', '<script>', '__proto__', '1e400', 'İ'.repeat(90)])(
  'the comment %j comes back as it was typed',
  async (message) => {
    const [as, url] = [await createTestUser(site), `/comment/${ids[2]}`];
    const posted = await site.call('POST', url, { as, body: { message, entity: 'Blogs' } });
    expect(posted.json()).toMatchObject({ message });
  },
);
