// What a show must come through. Each prepares, then gives its run, which gives `{ figure, met }`.
import { hash } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import sharp from 'sharp';
import { createFans, payTokens } from '../fans.mjs';
import { p95, whole } from '../figures.mjs';
import { until } from '../site.mjs';
import { createAudience } from './audience.mjs';
import { ask, inLanes, insist } from './house.mjs';

const SHARE = Number(process.env.SHOWNIGHT_SHARE ?? 1);
export const scaled = (count) => Math.ceil(count * SHARE);
const ARRIVING_A_SECOND = 150;
const PASSWORD = 'the same long password';

const idsOf = (fans) => fans.map(({ id }) => id);
const succeeded = (answers) => answers.filter(({ status }) => status >= 200 && status < 300).length;
const count = async ({ db }, from, ...values) =>
  (await db.query(`select count(*)::int from ${from}`, values)).rows[0].count;

/** Evenly over so long, whether or not the site keeps up. */
const over = (ms, items, work) =>
  Promise.all(
    items.map((item, index) => delay((index * ms) / items.length).then(() => work(item))),
  );

async function openSale(house, buyers) {
  const itemId = await house.announce(3 * 24 * 60, { payPerView: true, price: '10' });
  const fans = await createFans(house, buyers);
  await payTokens(house.db, idsOf(fans), 100_000);
  return { itemId, fans };
}

const buy = (house, itemId, { token }) =>
  insist(`${house.url}/api/purchases`, {
    token,
    headers: { 'idempotency-key': randomUUID() },
    body: { itemType: 'program', itemId, method: 'tokens' },
  });

/** Waits until the jobs that are due and the receipts held back have been done, and gives true. */
export const jobsDone = (house) =>
  until('the jobs', async () => {
    const due = `pgboss.job where state < 'completed' and start_after < now() and name not like '\\_\\_%'`;
    const owed = 'orders where receipt_owed_since is not null';
    const left = await Promise.all([owed, due].map((rows) => count(house, rows).catch(() => 1)));
    return left.every((number) => number === 0);
  });

const buying = (buyers, overMs, leastASecond) => async (house) => {
  const { itemId, fans } = await openSale(house, scaled(buyers));
  return async () => {
    const begunMs = performance.now();
    const sold = succeeded(await over(scaled(overMs), fans, (fan) => buy(house, itemId, fan)));
    const tookS = (performance.now() - begunMs) / 1000;
    const held = await count(house, 'entitlements where item_id = $1', itemId);
    return {
      figure: `${whole(sold)} sold in ${tookS.toFixed(1)} s, ${whole(sold / tookS)} a second`,
      met: sold === fans.length && held === sold && sold / tookS >= leastASecond,
    };
  };
};
export const rush = buying(1000, 10_000, 0);
export const burst = buying(3333, 10_000, 200);

export async function cancellation(house) {
  const { itemId, fans } = await openSale(house, scaled(2000));
  await inLanes(8, fans, async (fan) => {
    const { status, body } = await buy(house, itemId, fan);
    if (status >= 300) throw new Error(`A purchase answered ${status}: ${body.error}`);
  });
  const other = (await openSale(house, 0)).itemId;
  const holders = fans.slice(0, -12);
  const { rows } = await house.db.query('select email from users where id = any($1)', [
    idsOf(holders),
  ]);
  return async (alone) => {
    const mails = new Map(rows.map(({ email }) => [email, 0]));
    house.relay.on('mail', (to) => mails.has(to) && mails.set(to, mails.get(to) + 1));
    const begunMs = performance.now();
    await house.call(`/api/events/${itemId}/cancel`, {});
    const answerMs = performance.now() - begunMs;
    const bought = succeeded(
      await Promise.all(fans.slice(-12).map((fan) => buy(house, other, fan))),
    );
    const refunded = `orders where item_id = $1 and status = 'refunded'`;
    await until('the refunds', async () => {
      await delay(500);
      return (await count(house, refunded, itemId).catch(() => 0)) === fans.length;
    });
    const refundsS = (performance.now() - begunMs) / 1000;
    await until('the mails', () => ![...mails.values()].includes(0));
    await jobsDone(house);
    const twice = [...mails.values()].filter((got) => got > 1).length;
    return {
      figure: `answered in ${whole(answerMs)} ms, all refunded in ${whole(refundsS)} s, ${twice} mailed twice`,
      // A job that an outage cuts short may send its mail again.
      met: bought === 12 && (!alone || (answerMs < 1000 && twice === 0)),
    };
  };
}

export async function avatars(house) {
  const [{ token }] = await createFans(house, 1);
  const create = { width: 10_900, height: 10_900, channels: 3, background: '#a63' };
  const body = await sharp({ create }).png().toBuffer();
  const upload = { token, body, method: 'PUT', headers: { 'content-type': 'image/png' } };
  return async (alone) => {
    const beforeMb = house.memoryMb();
    let peakMb = beforeMb;
    const sampler = setInterval(() => (peakMb = Math.max(peakMb, house.memoryMb())), 200);
    const answers = await Promise.all(
      Array.from({ length: scaled(12) }, () => insist(`${house.url}/api/user/avatar`, upload)),
    );
    clearInterval(sampler);
    return {
      figure: `${succeeded(answers)} of ${answers.length} pictures taken, ${whole(peakMb - beforeMb)} MB more`,
      met:
        answers.every(({ status }) => status > 0 && status < 500) &&
        (!alone || peakMb - beforeMb < 400),
    };
  };
}

export async function outage(house, show) {
  return async (alone) => {
    if (!alone) await delay(3000);
    await house.postgres.stop();
    await delay(10_000);
    await house.postgres.start();
    await delay(3000);
    const stayed = show.encoder.exitCode === null;
    return { figure: `the encoder ${stayed ? 'stayed' : 'was cut off'}`, met: stayed };
  };
}

const loggingIn = (overMs, signUps) => async (house) => {
  const { rows } = await house.db.query(
    'update users set password_hash = $1 where id = any($2) returning email',
    [await hash(PASSWORD), idsOf(await createFans(house, scaled(300)))],
  );
  const names = Array.from({ length: signUps }, () => `new${randomUUID().slice(0, 8)}`);
  const about = {
    password: PASSWORD,
    birthDate: Date.UTC(1990, 4, 17),
    gender: 'female',
    country: 'US',
  };
  const post = (path, body) => insist(house.url + path, { body });
  return async () => {
    const [logins] = await Promise.all([
      over(overMs, rows, ({ email }) =>
        post('/auth/log-in', { emailOrName: email, password: PASSWORD }),
      ),
      over(overMs, names, (userName) =>
        post('/auth/sign-up', { ...about, userName, email: `${userName}@example.test` }),
      ),
    ]);
    const made = await count(house, 'users where user_name = any($1)', names);
    const signedUp = signUps > 0 ? `, ${made} of ${signUps} signed up` : '';
    return {
      figure: `${succeeded(logins)} of ${rows.length} logged in${signedUp}`,
      met: succeeded(logins) === rows.length && made === signUps,
    };
  };
};
export const campus = loggingIn(scaled(8000), scaled(50));
export const logins = loggingIn(scaled(1000), 0);

/** A page, and the calls by which the app goes from it to the home page and to the shows. */
const BROWSED = ['/', '/api/home', '/api/live/active', '/api/programs'];

export async function guests(house) {
  const headers = { 'accept-encoding': 'gzip' };
  // A process loads the web app for its first page.
  await ask(house.url, { headers });
  return async (alone) => {
    const visits = await over(10_000, Array.from({ length: scaled(1000) }), async () => {
      const begunMs = performance.now();
      const answers = await Promise.all(BROWSED.map((path) => ask(house.url + path, { headers })));
      return { ms: performance.now() - begunMs, served: succeeded(answers) === BROWSED.length };
    });
    const served = visits.filter((visit) => visit.served).length;
    const slowMs = p95(visits.map(({ ms }) => ms));
    return {
      figure: `${whole(served)} of ${whole(visits.length)} guests served, p95 ${whole(slowMs)} ms`,
      // Lists cannot be read while the database is away.
      met: !alone || (served === visits.length && slowMs < 500),
    };
  };
}

async function arriving(house, show, size, wanted) {
  const fans = await createFans(house, size);
  return async () => {
    const audience = createAudience(show.playback);
    house.atEnd(audience.leave);
    await over((size * 1000) / ARRIVING_A_SECOND, fans, (fan) => void audience.join(fan));
    // Those who were told to wait ask again within a minute.
    await delay(scaled(wanted !== undefined ? 65_000 : 15_000));
    const { watching, inPairs, waiting, stalled, stalledInParts, failed, gapMs } =
      audience.report();
    await delay(5000);
    const then = audience.report();
    await audience.leave();
    const rate = `${whole((then.bytes * 8) / then.seconds / 1e6)} Mbit/s`;
    return {
      figure: `${whole(watching)} watching at ${rate} (${whole(inPairs)} in pairs), ${whole(waiting)} told to wait, longest gap ${(gapMs / 1000).toFixed(1)} s, ${whole(stalled)} of them stalled (${stalledInParts} on parts) as they came and ${whole(then.stalled)} afterwards`,
      met: stalled + failed + then.stalled + then.failed === 0 && watching >= (wanted ?? 0),
    };
  };
}

export const crowd = (house, show, alone) =>
  alone ? arriving(house, show, scaled(6000), scaled(4000)) : arriving(house, show, scaled(1000));

export async function heavyCrowd(house) {
  const show = await house.goLive(3200);
  const run = await arriving(house, show, scaled(3000), scaled(2000));
  return () => run().finally(() => show.encoder.kill('SIGKILL'));
}
