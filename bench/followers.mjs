// A star with 50,000 followers announces a show, while someone uses the site and others log in.
import { setTimeout as delay } from 'node:timers/promises';
import { copyOf, discard, hasPostgres } from './support/copies.mjs';
import { createFans } from './support/fans.mjs';
import { p95, whole } from './support/figures.mjs';
import { startRelay } from './support/relay.mjs';
import { startSite, until } from './support/site.mjs';

const FOLLOWERS = Number(process.env.BENCH_FOLLOWERS ?? 50_000);
const COMMAND_MS = 2;
const CODES = 5;
const IDLE_READS = 100;
const READ_GAP_MS = 50;

/** Times a signed-in read, which no cache can answer, for as long as `goOn` says. */
async function timeReads(site, { token }, goOn) {
  const timesMs = [];
  while (goOn(timesMs.length)) {
    const begun = performance.now();
    await site.call('/api/my-faves/favorites', { token });
    timesMs.push(performance.now() - begun);
    await delay(READ_GAP_MS);
  }
  return timesMs;
}

export default async function measure() {
  if (!hasPostgres) throw new Error('it needs DATABASE_URL');
  const relay = await startRelay(COMMAND_MS);
  // With no ffmpeg on the PATH the demo spends nothing on clips.
  const empty = await copyOf();
  const site = await startSite({ data: empty, env: { SMTP_URL: relay.url, PATH: '' } });
  const [reader, ...askers] = await createFans(site, CODES + 1);
  const one = async (query, values) => (await site.db.query(query, values)).rows[0];
  await site.db.query(
    `with made as (
       insert into users (email, email_key, user_name, user_name_key, confirmed_at)
       select n || '@crowd.test', n || '@crowd.test', 'crowd' || n, 'crowd' || n, now()
       from generate_series(1, $1) n returning id
     ) insert into favorites
     select made.id, linked_artist_id, now() from made, users where email = 'artist@example.com'`,
    [FOLLOWERS],
  );
  await site.db.query('analyze');

  const arrivedMs = new Map();
  const mailed = new Set();
  let [mails, lastMs] = [0, 0];
  relay.on('mail', (to) => {
    if (!to.endsWith('@crowd.test')) return void arrivedMs.set(to, Date.now());
    mailed.add(to);
    mails++;
    lastMs = Date.now();
  });

  const token = await site.logIn('artist');
  const idleMs = await timeReads(site, reader, (count) => count < IDLE_READS);
  const begunMs = Date.now();
  const show = { title: 'One More Night', description: 'Songs.', timezone: 'UTC' };
  await site.call('/event/create', { token, body: { ...show, date: '2090-06-01', time: '20:00' } });

  async function listAll() {
    // The demo's own notifications are older, and few.
    const latest = `select count(*)::int as count from notifications
      where announcement_id = (select id from announcements order by position desc limit 1)`;
    await until('every notification', async () => (await one(latest)).count >= FOLLOWERS);
    return (Date.now() - begunMs) / 1000;
  }

  async function askForCodes() {
    const waitsMs = [];
    for (const [index, { id }] of askers.entries()) {
      await until('more mail', () => mails > (index * FOLLOWERS) / CODES);
      const { email } = await one('select email from users where id = $1', [id]);
      const askedMs = Date.now();
      await site.call('/api/auth/mail-login', { body: { email } });
      waitsMs.push((await until('a code', () => arrivedMs.get(email))) - askedMs);
    }
    await until('every mail', () => mailed.size === FOLLOWERS);
    return Math.max(...waitsMs) / 1000;
  }

  let busy = true;
  const [busyMs, [listedS, codeS]] = await Promise.all([
    timeReads(site, reader, () => busy),
    Promise.all([listAll(), askForCodes()]).finally(() => (busy = false)),
  ]);
  await site.stop();
  await discard(empty);
  relay.close();

  return [
    {
      measure: `${whole(FOLLOWERS)} followers: listed on the site`,
      target: '< 30 s',
      figure: `${listedS.toFixed(1)} s`,
      met: listedS < 30,
    },
    {
      measure: 'Their mail, to a quick relay',
      target: 'Each once',
      figure: `${whole(mails)} in ${whole((lastMs - begunMs) / 1000)} s`,
      met: mails === FOLLOWERS,
    },
    {
      measure: 'A signed-in read meanwhile',
      target: 'p95 < 100 ms',
      figure: `${whole(p95(busyMs))} ms`,
      baseline: `${whole(p95(idleMs))} ms`,
      met: p95(busyMs) < 100,
    },
    {
      measure: 'A login code meanwhile',
      target: '< 5 s',
      figure: `${codeS.toFixed(1)} s at worst`,
      met: codeS < 5,
    },
  ];
}
