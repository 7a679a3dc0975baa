import { RESERVED_NAMES } from '@houselights/contracts/reservedNames';
import { STAFF_ROLES } from '@houselights/contracts/staff';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { updateUser } from '../../accounts/users';
import { createTestUser, startTestSite } from '../../testing';
import { ACCESS, ACTORS } from '../../testing/access';

let site, documented;
beforeAll(async () => {
  site = await startTestSite();
  const { paths } = (await site.call('GET', '/api/openapi.json')).json();
  documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
});
afterAll(() => site.close());

async function newCast() {
  const fields = { user: {}, other: {}, artist: { artist: true }, admin: { role: 'admin' } };
  const cast = { site };
  for (const name in fields) cast[name] = await createTestUser(site, fields[name]);
  return cast;
}

/** Some public calls answer 401 about a password or a refresh token, which is not a refusal of the caller. */
function refuses({ statusCode, body }, prepared) {
  const wantsLogin =
    statusCode === 401 && (body === '' || body.includes('Please log in to continue'));
  return wantsLogin || statusCode === 403 || (statusCode === 404 && prepared);
}

test('the table has every call of the OpenAPI document, and no other', () => {
  expect(Object.keys(ACCESS).sort()).toEqual(documented.sort());
});

test('no star can take the first segment of a call', () => {
  const segments = documented.map((call) => call.split('/')[1]);
  expect(segments.filter((name) => !name.includes('.') && !RESERVED_NAMES.includes(name))).toEqual(
    [],
  );
});

test.each(Object.entries(ACCESS))('%s', async (call, { may, prepare }) => {
  const [method, pattern] = call.split(' ');
  // Some calls end a session or an account, so each call gets a cast of its own.
  const cast = await newCast();
  const admitted = [];
  let prepared;
  const attempt = async (actor, as) => {
    const { path = {}, ...options } = (prepared ??= (await prepare?.(cast)) ?? {});
    const url = pattern.replace(/\{(\w+)\}/g, (_, name) => path[name] ?? randomUUID());
    const answer = await site.call(method, url, { ...options, as });
    expect(answer.statusCode).not.toBe(500);
    if (refuses(answer, Boolean(prepare))) return;
    admitted.push(actor);
    // What a refused call or a reading was about serves the next actor too.
    if (method === 'GET') return;
    prepared = undefined;
    if (answer.statusCode < 400) await Promise.all([cast.user.renew(), helper.renew()]);
  };
  const helper = await createTestUser(site);
  for (const actor of ACTORS) await attempt(actor, cast[actor]);
  for (const role of STAFF_ROLES) {
    await updateUser(site.platform.db, helper.id, { staff: [role] });
    await attempt(role, helper);
  }
  expect(admitted).toEqual([
    ...ACTORS.filter((actor) => may.includes(actor)),
    ...STAFF_ROLES.filter((role) => may.includes(role) || may.includes('other')),
  ]);
});
