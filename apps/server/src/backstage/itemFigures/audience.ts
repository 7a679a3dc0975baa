import type { ItemFigures } from '@houselights/contracts/insight';
import { sql, type SQL } from 'drizzle-orm';
import type { ItemRecord } from '../../catalogue/items';
import { rowsOf, type Db } from '../../platform/platform';
import { findAsset } from '../../video/media';

type Audience = Pick<
  ItemFigures,
  'uniqueViewers' | 'peakViewers' | 'minutesWatched' | 'live' | 'recording'
>;

const MOST_POINTS = 120;
const ROUND_STEPS_S = [1, 2, 5, 10, 15, 30, 60, 120, 300];

const stepFor = (lengthS: number): number =>
  ROUND_STEPS_S.find((stepS) => lengthS / stepS <= MOST_POINTS) ??
  Math.ceil(lengthS / MOST_POINTS / 600) * 600;

/** How many were watching from each moment on. One viewer's sittings never overlap. */
const headcount = (which: SQL): SQL => sql`
  select extract(epoch from at)::float8 as at_s, (sum(sum(change)) over (order by at))::int as viewers
  from sittings, lateral (values (started_at, 1), (ended_at, -1)) as moves (at, change)
  where ${which} group by at`;

async function liveCurve(db: Db, itemId: string): Promise<Audience['live']> {
  const onAir = sql`item_id = ${itemId} and live`;
  const [span] = await rowsOf<{ fromS: number; untilS: number }>(
    db,
    sql`select extract(epoch from min(started_at))::float8 as "fromS",
          extract(epoch from max(ended_at))::float8 as "untilS"
        from sittings where ${onAir} having count(*) > 0`,
  );
  if (!span) return null;
  const stepS = stepFor(span.untilS - span.fromS);
  const fromS = Math.floor(span.fromS / stepS) * stepS;
  const changes = await rowsOf<{ step: number; most: number; last: number }>(
    db,
    sql`select floor((at_s - ${fromS}) / ${stepS})::int as step, max(viewers) as most,
          (array_agg(viewers order by at_s desc))[1] as last
        from (${headcount(onAir)}) counts group by 1`,
  );
  let staying = 0;
  const viewers = Array.from({ length: Math.ceil((span.untilS - fromS) / stepS) }, (_, step) => {
    const changed = changes.find((one) => one.step === step);
    const most = Math.max(staying, changed?.most ?? 0);
    staying = changed?.last ?? staying;
    return most;
  });
  return { from: new Date(fromS * 1000).toISOString(), stepS, viewers };
}

async function recordingCurve(db: Db, item: ItemRecord): Promise<Audience['recording']> {
  const played = sql`item_id = ${item.id} and not live and to_s > from_s`;
  const [seen] = await rowsOf<{ furthestS: number }>(
    db,
    sql`select max(to_s) as "furthestS" from sittings where ${played} having count(*) > 0`,
  );
  if (!seen) return null;
  const assetId = (item.video ?? item.show)?.assetId;
  const lengthS = (assetId && (await findAsset(db, assetId))?.durationS) || seen.furthestS;
  const stepS = stepFor(lengthS);
  const length = Math.max(1, Math.round(lengthS / stepS));
  const counts = await rowsOf<{ step: number; viewers: number }>(
    db,
    sql`select step, count(distinct user_id)::int as viewers
        from sittings, generate_series(
          floor(from_s / ${stepS})::int, least(ceil(to_s / ${stepS})::int, ${length}) - 1) as step
        where ${played} group by 1`,
  );
  const viewers = Array.from(
    { length },
    (_, step) => counts.find((one) => one.step === step)?.viewers ?? 0,
  );
  return { stepS, viewers };
}

export async function audienceFigures(db: Db, item: ItemRecord): Promise<Audience> {
  const all = sql`item_id = ${item.id}`;
  const [totals] = await rowsOf<Omit<Audience, 'live' | 'recording'>>(
    db,
    // A guest who has since made an account is one viewer.
    sql`select count(distinct coalesce(users.adopted_by, user_id))::int as "uniqueViewers",
          coalesce(round(sum(seconds)::numeric / 60), 0)::float8 as "minutesWatched",
          (select coalesce(max(viewers), 0) from (${headcount(all)}) counts) as "peakViewers"
        from sittings left join users on users.id = user_id where ${all}`,
  );
  return {
    uniqueViewers: 0,
    peakViewers: 0,
    minutesWatched: 0,
    ...totals,
    live: await liveCurve(db, item.id),
    recording: await recordingCurve(db, item),
  };
}
