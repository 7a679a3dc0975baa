/** Someone's month, read from the ledger's entries alone: those of their balance and of their debt. */
import { assetName, decimalAmount, ledgerAmount } from '@houselights/contracts/amounts';
import { t, unmarked, type Phrase } from '@houselights/contracts/i18n';
import {
  STATEMENT_PARTS,
  statementWords,
  type MonthlyStatement,
  type StatementPart,
  type StatementSums,
} from '@houselights/contracts/payouts';
import type { Asset } from '@houselights/contracts/wallet';
import { Temporal } from '@js-temporal/polyfill';
import { stringify } from 'csv-stringify/sync';
import { sql, type SQL } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import { spoken, titleOf } from '../../platform/languages';
import { rowsOf, type Db } from '../../platform/platform';
import { accounts } from '../ledger';
import { asText, CSV_FORMAT } from '../statement';
import { readSetup } from '../tax';

const IN_ORDER: Asset[] = ['cents', 'token', 'bnb'];

interface Month {
  userId: string;
  month: Temporal.PlainYearMonth;
  current: Temporal.PlainYearMonth;
  timeZone: string;
}

const monthAt = (ms: number, timeZone: string): Temporal.PlainYearMonth =>
  Temporal.Instant.fromEpochMilliseconds(ms)
    .toZonedDateTimeISO(timeZone)
    .toPlainDate()
    .toPlainYearMonth();

export async function monthOf(db: Db, userId: string, now: Date, asked?: string): Promise<Month> {
  const timeZone = (await readSetup(db)).seller.timeZone || 'UTC';
  const current = monthAt(now.getTime(), timeZone);
  const month = asked ? Temporal.PlainYearMonth.from(asked) : current;
  if (Temporal.PlainYearMonth.compare(month, current) > 0)
    throw refuse.invalid(t('That month has not begun.'));
  return { userId, month, current, timeZone };
}

/** A row for each transfer and asset up to the month's end. Those before the month are its `opening`. */
function movements({ userId, month, timeZone }: Month): SQL {
  const [from, until] = [month, month.add({ months: 1 })].map((one) =>
    one.toPlainDate({ day: 1 }).toZonedDateTime(timeZone).toInstant().toString(),
  );
  const ids = IN_ORDER.flatMap((asset) => [
    accounts.user(userId, asset).id,
    accounts.debt(userId, asset).id,
  ]);
  // A wallet also pays for its owner's own purchases, and gets their refunds: those are `other`.
  return sql`select t.id, t.key, t.created_at, e.asset, sum(e.amount) as amount, case
      when t.created_at < ${from}::timestamptz then 'opening'
      when t.kind like 'pool%' then 'pool'
      when t.kind = 'payout' or t.kind like 'withdrawal%' then 'payouts'
      when t.kind = 'refund' and sum(e.amount) < 0 and not exists (select from transactions r
        where r.ref = t.key || ':tokens' and r.user_id = ${userId}) then 'refunds'
      when sum(e.amount) < 0 then 'other'
      when t.key like 'undo:%' and t.kind in ('purchase', 'donation') then 'refunds'
      when t.kind in ('purchase', 'release') then 'sales'
      when t.kind = 'donation' then 'tips'
      else 'other' end as part
    from ledger_entries e join ledger_transfers t on t.id = e.transfer_id
    where e.account_id = any(${sql.param(ids)}::text[]) and t.created_at < ${until}::timestamptz
    group by t.id, e.asset having sum(e.amount) <> 0`;
}

export async function statementOf(db: Db, asked: Month): Promise<MonthlyStatement> {
  const { month, current, timeZone } = asked;
  const totals = await rowsOf<{ asset: Asset; part: string; amount: string }>(
    db,
    sql`select asset, part, sum(amount)::text as amount from (${movements(asked)}) m group by 1, 2`,
  );
  const used = IN_ORDER.filter(
    (one) => one === 'cents' || totals.some(({ asset }) => asset === one),
  );
  const sums = used.map((asset) => {
    const own = totals.filter((total) => total.asset === asset);
    const parts = ['opening', ...STATEMENT_PARTS].map((part) => [
      part,
      own.find((total) => total.part === part)?.amount ?? '0',
    ]);
    const closing = String(own.reduce((sum, { amount }) => sum + BigInt(amount), 0n));
    return { asset, ...Object.fromEntries(parts), closing } as StatementSums;
  });
  const [first] = await rowsOf<{ ms: string | null }>(
    db,
    sql`select floor(extract(epoch from min(created_at)) * 1000)::text as ms
      from (${movements({ ...asked, month: current })}) m`,
  );
  const earlier = first?.ms
    ? current.since(monthAt(Number(first.ms), timeZone), { largestUnit: 'months' }).months
    : 0;
  const months = Array.from({ length: earlier + 1 }, (_, back) =>
    current.subtract({ months: back }).toString(),
  );
  return { month: month.toString(), months, timeZone, sums };
}

interface Line {
  asset: Asset;
  part: StatementPart | 'opening';
  amount: string;
  ms: string | null;
  key: string | null;
  title: string | null;
  titlePhrase: Phrase | null;
}

/** One statement reads them all, so that the balances agree whatever is posted meanwhile. */
const linesOf = (db: Db, asked: Month): Promise<Line[]> =>
  rowsOf<Line>(
    db,
    sql`with m as (${movements(asked)})
    select asset, part, sum(amount)::text as amount, null as ms, null as key, null as title,
      null::jsonb as "titlePhrase", null::timestamptz as at
    from m where part = 'opening' group by 1, 2
    union all
    select m.asset, part, m.amount::text, floor(extract(epoch from m.created_at) * 1000)::text, m.key,
      coalesce(o.title, i.title, r.title), coalesce(o.title_phrase, r.title_phrase), m.created_at
    from m
      left join orders o on o.id = substring(m.key from '^(?:undo:)?(?:order|refund):([0-9a-f-]{36})')::uuid
      left join order_lines l on l.id = substring(m.key from '^release:([0-9a-f-]{36})')::uuid
      left join items i on i.id = l.item_id
      left join transactions r on r.ref in (m.key, m.key || ':' || m.asset || ':earning') and r.user_id = ${asked.userId}
    where part <> 'opening'
    order by at nulls first, key`,
  );

const written = (asset: Asset, amount: bigint | string): string =>
  asset === 'cents' ? ledgerAmount(amount) : decimalAmount(asset, amount);

/** Its words are the reader's. Dates and amounts are the same in every language, for sums and sorting. */
export async function statementCsv(db: Db, asked: Month, tokenSymbol: string): Promise<string> {
  const lines = await linesOf(db, asked);
  const words = statementWords();
  // Sweden writes dates and times as ISO 8601 does.
  const clock = new Intl.DateTimeFormat('sv', {
    dateStyle: 'short',
    timeStyle: 'medium',
    timeZone: asked.timeZone,
  });
  const rows = [
    [
      t('Date'),
      t('Kind'),
      t('Description'),
      t('Amount'),
      t('Balance'),
      t('Currency'),
      t('Reference'),
    ],
  ];
  for (const asset of IN_ORDER) {
    const own = lines.filter((line) => line.asset === asset);
    if (own.length === 0 && asset !== 'cents') continue;
    let balance = BigInt(own.find(({ part }) => part === 'opening')?.amount ?? 0);
    const standing = (): string[] => [
      written(asset, balance),
      asText(assetName(asset, tokenSymbol)),
    ];
    rows.push(['', words.opening, '', '', ...standing(), '']);
    for (const { part, amount, ms, key, title, titlePhrase } of own) {
      if (part === 'opening') continue;
      balance += BigInt(amount);
      const about = title ? asText(unmarked(spoken(titleOf({ title, titlePhrase })))) : '';
      rows.push([
        clock.format(Number(ms)),
        words[part],
        about,
        written(asset, amount),
        ...standing(),
        String(key),
      ]);
    }
    rows.push(['', words.closing, '', '', ...standing(), '']);
  }
  return stringify(rows, { ...CSV_FORMAT, bom: true });
}
