import { openApplication } from '../app/application';
import { readConfig } from '../../platform/platform';
import { callerOf } from '../../testing/site';
import { createTestUser, enableTwoFactor, mailedToken, startTestSite } from '../../testing';
import { examineSecret } from './secret';

const [OLD, NEW] = ['o'.repeat(32), 'n'.repeat(32)];
let site;
const opened = [];
beforeAll(async () => {
  site = await startTestSite({ APP_SECRET: OLD });
});
afterAll(async () => {
  for (const application of opened) await application.close();
  await site.close();
});

async function restartWith(env) {
  const { config, connection, log, now } = site.platform;
  const application = await openApplication(readConfig({ ...config.env, ...env }), {
    connection: { ...connection, close: async () => undefined },
    log,
    now,
  });
  opened.push(application);
  return { ...application, call: callerOf(application) };
}

async function logIn({ call }, user, OTP) {
  const body = { emailOrName: user.email, password: user.password };
  const { reqId } = (await call('POST', '/auth/log-in', { body })).json().twoFADetails;
  return (await call('POST', '/auth/log-in', { body: { ...body, reqId, OTP } })).json();
}

test('a changed secret ends sessions, and locks nobody out while the old one is named', async () => {
  const [user, forgetful] = [await createTestUser(site), await createTestUser(site)];
  const factor = await enableTwoFactor(site, user, 'AUTHENTICATOR');
  const nextCode = () => (site.advance(30_000), factor.code());
  await site.call('POST', '/auth/forgot-pass', { body: { email: forgetful.email } });
  const token = await mailedToken(site, forgetful.email);

  const alone = await restartWith({ APP_SECRET: NEW });
  expect((await examineSecret(alone.platform)).state).toBe('fail');
  expect((await logIn(alone, user, await nextCode())).error).toMatch(/secret has changed/);

  const both = await restartWith({ APP_SECRET: NEW, OLD_APP_SECRET: OLD });
  expect((await examineSecret(both.platform)).state).toBe('warn');
  expect((await both.call('GET', '/api/user/me', { as: user })).statusCode).toBe(401);
  expect((await logIn(both, user, await nextCode())).data._id).toBe(user.id);
  expect((await logIn(both, user, factor.backupCodes[0])).data._id).toBe(user.id);
  const body = { token, password: 'battery staple' };
  expect((await both.call('POST', '/auth/reset-pass', { body })).statusCode).toBe(200);

  const { db, jobs } = both.platform;
  const sweep = { name: 'codes-sweep', retries: 0, retryDelayS: 1, timeLimitS: 60 };
  await db.transaction((tx) => jobs.enqueue(tx, sweep, {}));
  await jobs.drain();
  expect((await examineSecret(alone.platform)).state).toBe('ok');
  expect((await logIn(alone, user, await nextCode())).data._id).toBe(user.id);
});
