import { expect, test } from '@jest/globals';
import { createFakeArea } from '../testing';
import { createCookieJar, createStorage } from '.';

const isNumber = (value) => typeof value === 'number';
const blocked = () => {
  throw new Error('SecurityError');
};
const session = { accessToken: 'a.b-c_d', remember: true, refreshedAtMs: 5 };

test.each(['{broken', '"text"', 'null'])('a stored %s reads as nothing', (text) => {
  const area = createFakeArea();
  area.setItem('houselights.count', text);
  expect(createStorage(() => area).read('count', isNumber)).toBeUndefined();
});

test('blocked storage keeps values in memory', () => {
  const storage = createStorage(blocked);
  storage.write('count', 3);
  expect([storage.read('count', isNumber), storage.isSaved('count')]).toEqual([3, false]);
  storage.remove('count');
  expect(storage.read('count', isNumber)).toBeUndefined();
});

test('the session cookie outlasts the browser only when remembered', () => {
  const holder = { cookie: '' };
  const jar = createCookieJar(holder, true);
  jar.write(session);
  expect(holder.cookie).toMatch(/Max-Age=7776000; .*Secure$/);
  expect(createCookieJar(holder, true).read()).toEqual(session);
  jar.write({ ...session, remember: false });
  expect(holder.cookie).not.toContain('Max-Age');
});

test('a corrupt cookie is no session, and blocked cookies last for the page', () => {
  expect(
    createCookieJar({ cookie: 'houselights_session=token=%0Ax' }, false).read(),
  ).toBeUndefined();
  const jar = createCookieJar(
    Object.defineProperty({}, 'cookie', { get: blocked, set: blocked }),
    false,
  );
  jar.write(session);
  expect(jar.read()).toEqual(session);
  jar.write(undefined);
  expect(jar.read()).toBeUndefined();
});

test('work runs once whether the lock is refused or the work fails', async () => {
  let runs = 0;
  await createCookieJar({ cookie: '' }, false, { request: blocked }).lock(async () => runs++);
  const locks = { request: (_, work) => work() };
  await expect(
    createCookieJar({ cookie: '' }, false, locks).lock(async () => blocked(runs++)),
  ).rejects.toThrow();
  expect(runs).toBe(2);
});
