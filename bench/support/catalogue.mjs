import pg from 'pg';
import { say } from '../../scripts/setup/children.mjs';
import { hasPostgres, prepared } from './copies.mjs';
import { createFans, payTokens } from './fans.mjs';
import { demoData } from './site.mjs';

const SYLLABLES =
  'ba bel cor da den el fa gor ha in jo ka lin lu ma mon na or pe qui ra sol ta tur u va wen xi yo zar'.split(
    ' ',
  );
const VIDEOS_A_STAR = 100;
/** One fan, the artist, has this share of all the transactions, so their history grows with the data. */
const BUSIEST_SHARE = 0.1;

/** One of 27,000 invented words. As in real text, the first few are in very many titles and most are rare. */
export const word = (rank) =>
  [1, 30, 900].map((unit) => SYLLABLES[Math.floor((rank * 7919) / unit) % 30]).join('');

async function addVideos(db, count) {
  const words = Array.from({ length: 27_000 }, (_, rank) => word(rank));
  const text = (length) =>
    Array(length).fill('($2::text[])[1 + floor(27000 * random() ^ 4)]').join(` || ' ' || `);
  await db.query(
    `insert into items (kind, status, title, url_id, search_title, search_text)
     select 'star', 'published', name, 'star-' || n, name, name
     from (select n, ${text(2)} as name from generate_series(1, $1) n) names`,
    [count / VIDEOS_A_STAR, words],
  );
  await db.query(
    `with stars as (select array_agg(id) as ids from items where kind = 'star'),
     demo as (select row_number() over () - 1 as place, count(*) over () as size, category, artwork from items where kind = 'video'),
     drafts as (select n, ${text(3)} as title, ${text(12)} as description from generate_series(1, $1) n),
     added as (
       insert into items (kind, status, star_id, title, description, category, artwork, popularity, published_at, search_title, search_text)
       select 'video', 'published', ids[1 + floor(random() * cardinality(ids))], initcap(title), description, category, artwork,
         floor(1000000 * random() ^ 20), now() - random() * interval '5 years', title, title || ' ' || description
       from drafts join demo on place = n % (select max(size) from demo), stars returning id
     )
     insert into videos (item_id, duration_s) select id, 60 + random() * 3000 from added`,
    [count, words],
  );
}

async function addLedgerEntries(db, count) {
  const transfers = count / 2;
  const fans = await createFans({ db }, transfers / 100);
  await payTokens(
    db,
    fans.map(({ id }) => id),
    1,
    100 * (1 - BUSIEST_SHARE),
  );
  const { rows } = await db.query(`select id from users where email = 'artist@example.com'`);
  await payTokens(db, [rows[0].id], 1, transfers * BUSIEST_SHARE);
}

/** The demo's data with this many more videos, and ten times as many ledger entries. */
export async function largeData(videos) {
  if (!hasPostgres) throw new Error('it needs DATABASE_URL');
  return prepared(`videos-${videos}`, await demoData(), async ({ databaseUrl }) => {
    say(`Adding ${videos} videos and ${videos * 10} ledger entries`);
    const db = new pg.Pool({ connectionString: databaseUrl, max: 1 });
    await db.query('select setseed(0.5)');
    await addVideos(db, videos);
    await addLedgerEntries(db, videos * 10);
    await db.query('vacuum analyze');
    await db.end();
  });
}
