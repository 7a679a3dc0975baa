// 2,000 reminders through a slow relay, while someone waits for a code.
import { copyOf, discard, hasPostgres } from './support/copies.mjs';
import { createFans } from './support/fans.mjs';
import { whole } from './support/figures.mjs';
import { startRelay } from './support/relay.mjs';
import { startSite, until } from './support/site.mjs';

const FANS = 2000;
const COMMAND_MS = 100;
const CODES = 5;

export default async function measure() {
  if (!hasPostgres) throw new Error('it needs DATABASE_URL');
  const relay = await startRelay(COMMAND_MS);
  // With no ffmpeg on the PATH the demo spends nothing on clips.
  const empty = await copyOf();
  const site = await startSite({ data: empty, env: { SMTP_URL: relay.url, PATH: '' } });
  const [asker, ...fans] = await createFans(site, FANS + 1);
  const emailsOf = async (users) =>
    (
      await site.db.query('select email from users where id = any($1)', [users.map(({ id }) => id)])
    ).rows.map(({ email }) => email);
  const [askersEmail] = await emailsOf([asker]);
  const waiting = new Set(await emailsOf(fans));
  const audience = new Set(waiting);
  let [reminders, lastMs, codeMs] = [0, 0, 0];
  relay.on('mail', (to) => {
    if (to === askersEmail) codeMs = Date.now();
    if (!audience.has(to)) return;
    waiting.delete(to);
    reminders++;
    lastMs = Date.now();
  });

  await site.db.query(
    `with show as (
       update programs set starts_at = now() + interval '5 minutes'
       where item_id = (select item_id from programs where state = 'upcoming' limit 1) returning item_id
     ) insert into reminders (user_id, item_id) select unnest($1::uuid[]), item_id from show`,
    [fans.map(({ id }) => id)],
  );
  await until('the first reminder', () => reminders > 0);
  // A job is dated from the start of the transaction that queued it.
  const { rows } = await site.db.query(
    `select min(created_on) as at from pgboss.job where name = 'mail-bulk'`,
  );

  const waitsMs = [];
  while (waitsMs.length < CODES) {
    await until('more reminders', () => reminders >= (waitsMs.length * FANS) / CODES);
    const askedMs = Date.now();
    await site.call('/auth/2fa/request', {
      token: asker.token,
      body: { subject: 'CONFIG_UPDATE' },
    });
    await until('a code', () => codeMs > askedMs);
    waitsMs.push(codeMs - askedMs);
  }
  await until('every reminder', () => waiting.size === 0);
  await site.stop();
  await discard(empty);
  relay.close();

  const tookS = (lastMs - rows[0].at) / 1000;
  const slowestS = Math.max(...waitsMs) / 1000;
  return [
    {
      measure: '2,000 reminders, at 100 ms a command',
      target: '< 180 s, each once',
      figure: `${whole(reminders)} in ${whole(tookS)} s, over ${relay.connections} connections`,
      met: tookS < 180 && reminders === FANS,
    },
    {
      measure: 'A code meanwhile',
      target: '< 5 s',
      figure: `${slowestS.toFixed(1)} s at worst`,
      met: slowestS < 5,
    },
  ];
}
