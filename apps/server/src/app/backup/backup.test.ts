import { wholeTokens } from '@houselights/contracts/money';
import { sql } from 'drizzle-orm';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { openApplication } from '../app/application';
import { createAdmin } from '../cli/createAdmin';
import { onSite, takeCommands } from '../cli/onSite';
import { seedDemo } from '../../demo/demo';
import { accounts, auditLedger, balanceOf } from '../../money/ledger';
import { readConfig, readSecret, rowsOf } from '../../platform/platform';
import { issueCode } from '../../money/redeem';
import { openStorage, readStored } from '../../platform/storage';
import {
  createBuyer,
  createGoods,
  createShow,
  createTestUser,
  giveTokens,
  pay,
} from '../../testing';
import { openTestDatabase } from '../../testing/database';
import { restore } from './restore';

const folder = mkdtempSync(join(tmpdir(), 'houselights-backup-'));
const request = { file: join(folder, 'site.tar'), passphrase: 'a long passphrase' };
const PRODUCTION = {
  HOUSELIGHTS_MODE: 'production',
  PUBLIC_URL: 'https://watch.example.test',
  DATABASE_URL: 'postgres://unused',
  SMTP_URL: 'smtp://127.0.0.1:9',
};
const ADMIN = { email: 'owner@example.test', userName: 'the_owner', password: 'a long password' };
const TITLE = 'Quotes " \\ and 🎸';
const log = pino({ level: 'silent' });

const configOf = (env) =>
  readConfig({
    DATA_DIR: mkdtempSync(join(folder, 'data-')),
    WEB_DIR: folder,
    DEMO_CHAIN: 'false',
    ...env,
  });
async function open(config, connection) {
  const site = await openApplication(config, { log, connection });
  const call = (method, url, { as, ...options } = {}) =>
    site.http.inject({
      method,
      url,
      ...options,
      headers: as && { authorization: `Bearer ${as.accessToken}` },
    });
  return { ...site, call };
}
const logIn = async (site, emailOrName, password) =>
  (await site.call('POST', '/auth/log-in', { body: { emailOrName, password, remember: false } }))
    .statusCode;

/** Every row of every table, so that a table added later is compared too. */
async function contentsOf({ db }) {
  const contents = {};
  for (const { name } of await rowsOf(
    db,
    sql`select tablename as name from pg_tables where schemaname = 'public' and tablename <> 'migrations'`,
  )) {
    contents[name] = await db.transaction(async (tx) => {
      await tx.execute(sql`set local timezone = 'UTC'`);
      return (await rowsOf(tx, sql`select t::text as row from ${sql.identifier(name)} t`))
        .map(({ row }) => row)
        .sort();
    });
  }
  return contents;
}

let buyer, video, before, secret;

// The backup is always of PGlite, made through the running site. It is restored into either database.
beforeAll(async () => {
  const config = configOf({ WALLET_MNEMONIC: 'words that sign' });
  const site = await open(config);
  const { db, jobs } = site.platform;
  await seedDemo(site.platform, site.demoSteps.slice(0, 1), () => undefined);
  buyer = await createBuyer(site);
  video = await createGoods(site, { title: TITLE });
  const show = await createShow(site, 5, (await createTestUser(site)).id);
  for (const goods of [video, show]) expect((await pay(site, buyer, goods)).statusCode).toBe(200);
  await db.transaction((tx) =>
    issueCode(tx, {
      code: 'FREE-MONEY',
      reward: { kind: 'tokens', coins: 5 },
      maxUses: null,
      expiresAt: null,
    }),
  );
  await db.execute(sql`insert into plans values ('Year', ${TITLE}, 6, 6000, 7, true, false)`);
  for (const url of ['/api/auth/guest', '/api/auth/mail-login'])
    expect((await site.call('POST', url, { body: { email: buyer.email } })).statusCode).toBe(200);
  await db.execute(
    sql`insert into offers (item_ids, name, price_cents) select array[id], ${TITLE}, 900 from items limit 1`,
  );
  await db.execute(
    sql`insert into discounts (code, percent, created_at) values ('EARLY', 10, now())`,
  );
  await db.execute(sql`with news as (
      insert into announcements (star_id, kind, sent, created_at, last_at)
      select id, 'published', true, now(), now() from items limit 1 returning id, star_id),
    told as (insert into announced_items select star_id, 'published', id from news),
    going as (insert into deliveries select id, 'mail' from news),
    muted as (insert into muted_notifications values (${buyer.id}, 'live', 'mail')),
    device as (insert into push_devices values ('https://push.example.test/1', ${buyer.id}, ${buyer.sessionId}, 'a', 'b'))
    insert into notifications select ${buyer.id}, id from news`);
  await db.execute(sql`insert into postage_rates values ('NZ', 900), ('elsewhere', null)`);
  await db.execute(sql`insert into embed_origins values ('https://band.example', 0)`);
  await db.execute(
    sql`insert into embed_passes select 'digest', ${video.itemId}, id from sessions limit 1`,
  );
  await db.execute(sql`insert into mailings (author_id, subject, message, recipients, sent_at)
    values (${buyer.id}, ${TITLE}, '', 1, now())`);
  await db.execute(sql`insert into mailing_backlog select id, author_id from mailings`);
  await db.execute(sql`insert into mailing_opt_outs values (${show.itemId}, ${buyer.id})`);
  await db.execute(
    sql`insert into owed_refunds select item_id, id, 'takenDown', ${TITLE}, false from orders where item_id = ${show.itemId}`,
  );
  await db.execute(
    sql`insert into mail_batches values (gen_random_uuid(), array[${buyer.id}::uuid], '{}')`,
  );
  await db.execute(sql`insert into tax_rates values ('DE', 70000, 190000)`);
  await db.execute(
    sql`insert into sittings (user_id, item_id, live, started_at, ended_at, seconds, from_s, to_s)
      values (${buyer.id}, ${video.itemId}, false, now(), now(), 12.5, 0, 12.5)`,
  );
  await db.execute(
    sql`insert into health_samples (show_id, at, on_air, bitrate_kbps, frame_rate, keyframe_gap_s, viewers, buffering)
      values (${show.itemId}, now(), true, 2500, 29.9, 1, 3, 1)`,
  );
  await db.execute(sql`insert into connect_accounts (user_id, account_id, country, standing, round_at)
    values (${buyer.id}, 'acct_1', 'NZ', 'active', now())`);
  await db.execute(sql`insert into card_transfers (user_id, account_id, cents, status, created_at)
    values (${buyer.id}, 'acct_1', 900, 'failed', now())`);
  await db.execute(sql`insert into card_fees values ('txn_1', 'pi_1', null, 45, '', false, now())`);
  await db.execute(sql`insert into payout_marks values ('movementsRead', now())`);
  await db.execute(sql`with billed as (insert into line_ups values (${show.itemId}, ${video.itemId}, 2, 0)),
    agreed as (insert into artist_terms values (${video.itemId}, 5)),
    shared as (insert into shared_collections values (${video.itemId})),
    invited as (insert into artist_invitations values (${video.itemId}, 'a@example.test', 'a@example.test', null, ${TITLE}, now())),
    chosen as (insert into pool_percents (since, percent) values (now(), 40)),
    closed as (insert into pool_months values ('2020-01', now()) returning month)
    insert into pool_parts select month, orders.id, user_id, -7 from closed, orders`);
  await db.execute(sql`with up as (insert into media_servers values ('http://mediamtx:9997', 8889, 8554, null, now()) returning url),
    open as (insert into front_rows select ${show.itemId}, url, 'rows/a' from up returning broadcast_id)
    insert into front_row_seats select gen_random_uuid(), broadcast_id, gen_random_uuid(), true from open`);
  await db.execute(sql`insert into tax_setup (included) values (true)`);
  await db.execute(sql`insert into language_choice values (true, '{en,de}', 'en')`);
  await db.execute(sql`insert into rewordings values ('de', 'key', 'Metaverse', ${TITLE})`);
  await db.execute(
    sql`insert into information_pages select 'page-' || n, '', '' from generate_series(1, 1500) n`,
  );
  await db.transaction((tx) =>
    jobs.enqueue(
      tx,
      { name: 'media-remove-files', retries: 1, retryDelayS: 1, timeLimitS: 60 },
      { folders: ['old'] },
    ),
  );
  const storage = await openStorage(config);
  for (const [key, content] of Object.entries({
    'assets/a/0.m4s': 'footage',
    'assets/a/empty': '',
    'old/file': 'to remove',
  }))
    await storage.put(key, content);

  await expect(onSite(config, 'backup', request)).rejects.toThrow('does not answer');
  const stop = await takeCommands(site);
  await onSite(config, 'createAdmin', ADMIN);
  await expect(onSite(config, 'backup', { ...request, passphrase: 'short' })).rejects.toThrow(
    'at least 12 characters',
  );
  await expect(
    onSite(config, 'backup', { ...request, file: join(folder, 'no/such.tar') }),
  ).rejects.toThrow('No backup was made. ENOENT');
  expect(await onSite(config, 'backup', request)).toContain('3 media files');
  await expect(onSite(config, 'backup', request)).rejects.toThrow('is there already');
  [before, secret] = [await contentsOf(site.platform), readSecret(config)];
  stop();
  await site.close();
}, 300_000);
afterAll(() => rmSync(folder, { recursive: true }));

test('the keys are not in the file as text', () => {
  const bytes = readFileSync(request.file);
  expect([secret, 'words that sign', 'footage'].map((words) => bytes.includes(words))).toEqual([
    false,
    false,
    true,
  ]);
});

test('a restore refuses what it cannot trust, then gives back every row, file, job and key', async () => {
  const target = { config: configOf({ APP_SECRET: secret }), connection: await openTestDatabase() };
  let keys;
  const attempt = (changes) =>
    restore(target, { ...request, ...changes }, (given) => (keys = given));
  const whole = readFileSync(request.file);
  const file = join(folder, 'spoilt.tar');
  const changed = Buffer.from(whole);
  changed.write('F', whole.lastIndexOf('footage'));
  for (const bytes of [whole.subarray(0, whole.length / 2), changed, '', '%PDF-1.7'.repeat(200)]) {
    writeFileSync(file, bytes);
    await expect(attempt({ file })).rejects.toThrow('damaged or cut off');
  }
  await expect(attempt({ file: join(folder, 'missing.tar') })).rejects.toThrow('cannot be read');
  await expect(attempt({ passphrase: 'another passphrase' })).rejects.toThrow('not the passphrase');
  expect(keys).toBeUndefined();

  await attempt();
  expect(keys).toEqual({ APP_SECRET: secret, WALLET_MNEMONIC: 'words that sign' });
  expect(await contentsOf(target.connection)).toEqual(before);
  await expect(attempt()).rejects.toThrow('never overwrites a site');

  const site = await open(target.config, target.connection);
  const { db, jobs } = site.platform;
  const storage = await openStorage(target.config);
  await jobs.drain();
  expect([
    await text(await readStored(storage, 'assets/a/0.m4s')),
    await storage.open('old/file'),
  ]).toEqual(['footage', null]);
  expect(await logIn(site, ADMIN.email, ADMIN.password)).toBe(200);
  // Sequences carry on, and the ledger guards itself again.
  await giveTokens(site, buyer, 1);
  expect([await balanceOf(db, accounts.user(buyer.id, 'token')), await auditLedger(db)]).toEqual([
    wholeTokens(801),
    [],
  ]);
  await expect(db.execute(sql`delete from ledger_entries`)).rejects.toThrow();
  await site.close();
});

test('in production mode a demo’s accounts and money are gone, and its people and catalogue stay', async () => {
  const config = configOf({ ...PRODUCTION, APP_SECRET: secret, TOKENS_ISSUED: '1000' });
  const connection = await openTestDatabase();
  const borrowed = { ...connection, close: async () => undefined };
  await restore({ config, connection }, request, (keys) =>
    expect(keys).toEqual({ APP_SECRET: secret }),
  );
  const site = await open(config, borrowed);
  const { db } = connection;
  expect([
    await logIn(site, 'admin@example.com', 'houselights'),
    await logIn(site, buyer.email, buyer.password),
  ]).toEqual([401, 200]);
  expect((await site.call('GET', '/api/user/me', { as: buyer })).statusCode).toBe(401);
  const held = await rowsOf(
    db,
    sql`select id, balance::text from ledger_accounts where balance > 0`,
  );
  expect([held, await auditLedger(db)]).toEqual([
    [{ id: accounts.float.id, balance: String(wholeTokens(1000)) }],
    [],
  ]);
  const left = await contentsOf(connection);
  expect([left.entitlements, left.inbox_messages, left.items.length]).toEqual([
    [],
    [],
    before.items.length,
  ]);
  expect(await rowsOf(db, sql`select distinct status, escrowed from orders`)).toEqual([
    { status: 'refunded', escrowed: false },
  ]);
  const newcomer = await createTestUser(site);
  expect(
    (await site.call('POST', '/api/redeem', { as: newcomer, body: { code: 'FREE-MONEY' } })).json()
      .error,
  ).toMatch(/expired/);
  expect((await site.call('GET', '/api/dev/inbox')).statusCode).toBe(404);
  await expect(createAdmin(site, ADMIN)).rejects.toThrow('already exists');
  await expect(createAdmin(site, { ...ADMIN, password: 'houselights' })).rejects.toThrow(
    'min length is 12',
  );

  await giveTokens(site, newcomer, 7);
  await site.close();
  await expect(open(configOf({}), borrowed)).rejects.toThrow('Set HOUSELIGHTS_MODE=production');
  await (await open(config, borrowed)).close();
  expect(await balanceOf(db, accounts.user(newcomer.id, 'token'))).toBe(wholeTokens(7));
  await connection.close();
});
