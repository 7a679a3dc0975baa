import { SignJWT } from 'jose';
import { hkdfSync } from 'node:crypto';
import { APP_SECRET } from './site.mjs';

const key = Buffer.from(hkdfSync('sha256', APP_SECRET, '', 'access token', 32));

/** An access token for a new session. Logging in would spend the run on hashing passwords. */
async function tokenFor({ db }, userId) {
  const { rows } = await db.query(
    `insert into sessions (user_id, device_name, device_kind, remember, created_at, refreshed_at, expires_at)
     values ($1, 'Benchmark', 'browser', false, now(), now(), now() + interval '1 day') returning id`,
    [userId],
  );
  return new SignJWT({ sid: rows[0].id, gen: 0 })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(userId)
    .setExpirationTime('1h')
    .sign(key);
}

/** Confirmed accounts, each with an access token. */
export async function createFans(site, count) {
  const { rows } = await site.db.query(
    `insert into users (email, email_key, user_name, user_name_key, confirmed_at)
     select name || '@example.test', name || '@example.test', name, name, now()
     from (select 'fan' || left(gen_random_uuid()::text, 8) || n as name from generate_series(1, $1) n) names
     returning id`,
    [count],
  );
  return Promise.all(rows.map(async ({ id }) => ({ id, token: await tokenFor(site, id) })));
}

/** Pays each user so many tokens, `times` over, from the issuing account and through the ledger's own checks. */
export async function payTokens(db, userIds, tokens, times = 1) {
  await db.query(
    `insert into ledger_accounts (id, kind, owner_id, asset)
     select id || ':user:token', 'user', id, 'token' from unnest($1::uuid[]) id
     union all select 'site:issued:token', 'issued', null, 'token' on conflict do nothing`,
    [userIds],
  );
  await db.query(
    `with payments as (select gen_random_uuid() as id, user_id from unnest($1::uuid[]) user_id, generate_series(1, $3)),
     transfers as (
       insert into ledger_transfers (id, key, fingerprint, kind, created_at)
       select id, 'bench:' || id, '', 'grant', now() from payments
     ), statements as (
       insert into transactions (user_id, ref, kind, status, title, asset, amount, created_at)
       select user_id, 'bench:' || id, 'topUp', 'completed', 'Tokens', 'token', $2 * 1e18, now() - random() * interval '1 year'
       from payments
     )
     insert into ledger_entries (transfer_id, account_id, asset, amount)
     select id, account, 'token', sign * $2 * 1e18 from payments,
       lateral (values (user_id || ':user:token', 1), ('site:issued:token', -1)) legs (account, sign)`,
    [userIds, tokens, times],
  );
}
