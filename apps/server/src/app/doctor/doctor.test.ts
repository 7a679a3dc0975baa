import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '../../platform/platform';
import { startStandIn } from '../../testing/standIn';
import { doctor } from './doctor';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'houselights-doctor-'));
let outside, closed, endpoints;
beforeAll(async () => {
  outside = await startStandIn(({ pathname }, { authorization }) => {
    if (pathname === '/api/site') return { data: { url: outside.url } };
    return authorization === 'Bearer sk_test_good' ? { data: endpoints } : 401;
  });
  const gone = await startStandIn(() => 500);
  await gone.close();
  closed = new URL(gone.url).host;
});
afterAll(() => outside.close().then(() => rmSync(DATA_DIR, { recursive: true })));

async function examine(env) {
  const lines = [];
  const stripe = {
    STRIPE_API_URL: outside.url,
    STRIPE_SECRET_KEY: 'sk_test_good',
    STRIPE_WEBHOOK_SECRET: 'whsec',
  };
  const config = readConfig({
    PATH: process.env.PATH,
    DATA_DIR,
    PUBLIC_URL: outside.url,
    ...stripe,
    ...env,
  });
  return { healthy: await doctor(config, (line) => lines.push(line)), said: lines.join('\n') };
}

test('says how to mend each thing that is wrong', async () => {
  const { healthy, said } = await examine({
    HOUSELIGHTS_MODE: 'production',
    APP_SECRET: 'x'.repeat(32),
    PUBLIC_URL: `https://${closed}`,
    DATABASE_URL: `postgres://me:hidden@${closed}/site`,
    SMTP_URL: `smtp://me:hidden/#?@%hidden@${closed}`,
    S3_BUCKET: 'media',
    S3_ENDPOINT: `http://${closed}`,
    S3_ACCESS_KEY_ID: 'me',
    S3_SECRET_ACCESS_KEY: 'hidden',
    STRIPE_SECRET_KEY: 'sk_test_hidden',
    CHAIN_RPC_URL: `http://${closed}/hidden`,
    CHAIN_ID: '97',
    PATH: DATA_DIR,
  });
  const mends = {
    address: 'certificate',
    database: 'DATABASE_URL',
    storage: 'S3 settings',
    mail: 'SMTP_URL',
    ffmpeg: 'Install',
    Stripe: 'STRIPE_SECRET_KEY',
    chain: '[A-Z]+_[A-Z]+',
  };
  for (const [name, mend] of Object.entries(mends))
    expect(said).toMatch(new RegExp(`^fail +${name} .*${mend}`, 'm'));
  expect([healthy, said.includes('hidden')]).toEqual([false, false]);
});

test('passes once Stripe has the webhook with its events, and leaves no file behind', async () => {
  const hook = { url: `${outside.url}/api/stripe/webhook`, status: 'enabled' };
  endpoints = [];
  expect((await examine()).said).toContain(`Add the webhook ${hook.url}`);
  endpoints = [{ ...hook, enabled_events: ['checkout.session.completed'] }];
  expect((await examine()).said).toMatch(
    /send these too: checkout.session.async_payment_succeeded.*invoice.paid.*refund.failed.*funds_reinstated/,
  );
  endpoints = [{ ...hook, enabled_events: ['*'] }];
  expect((await examine()).healthy).toBe(true);
  expect(readdirSync(join(DATA_DIR, 'media/images'))).toEqual([]);
});
