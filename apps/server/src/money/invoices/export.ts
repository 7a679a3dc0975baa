/** The accountant's files. Their columns and values are the same in every language, for importing. */
import { assetName, ledgerAmount } from '@houselights/contracts/amounts';
import { minorDigits, siteCurrency } from '@houselights/contracts/currency';
import { unmarked } from '@houselights/contracts/i18n';
import { BNB_DECIMALS, exactUnits, TOKEN_DECIMALS } from '@houselights/contracts/money';
import { PPM_PER_PERCENT } from '@houselights/contracts/tax';
import { Temporal } from '@js-temporal/polyfill';
import { stringify } from 'csv-stringify/sync';
import { and, eq, gte, lt, sql, type Column, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/platform';
import { ASSET_OF, orderLines, orderPostings, orders, type OrderRow } from '../checkout';
import { cardFees, feeKey } from '../payouts';
import { asText, CSV_FORMAT } from '../statement';
import { freeSales } from './freeSales';
import { invoices } from './tables';

const BATCH_ROWS = 1000;

/** Whole days in that zone, both included. */
export interface Period {
  from: string;
  to: string;
  timeZone: string;
}

const GROUP = ['type', 'goods', 'country', 'tax_percent', 'reverse_charge', 'asset', 'currency'];
const MONEY = ['gross', 'tax', 'net', 'operator_share', 'payee_share'];
const WORTH = ['gross_in_currency', 'tax_in_currency', 'net_in_currency'];
const DETAILS = ['description', 'business', 'vat_number', 'payees', 'order', 'ledger_key'];

const startOf = (day: Temporal.PlainDate, timeZone: string): Date =>
  new Date(day.toZonedDateTime(timeZone).epochMilliseconds);

const within = (column: Column, { from, to, timeZone }: Period): SQL | undefined =>
  and(
    gte(column, startOf(Temporal.PlainDate.from(from), timeZone)),
    lt(column, startOf(Temporal.PlainDate.from(to).add({ days: 1 }), timeZone)),
  );

const selectBatch = (db: Db, period: Period, later?: SQL) =>
  db
    .select({
      posting: orderPostings,
      line: orderLines,
      order: orders,
      number: invoices.number,
      payees: sql<Record<string, string> | null>`(
        select jsonb_object_agg(u.id, u.user_name) from jsonb_array_elements(${orderPostings.shares}) s
        join users u on u.id = (s ->> 'payeeId')::uuid)`,
    })
    .from(orderPostings)
    .innerJoin(orderLines, eq(orderLines.id, orderPostings.lineId))
    .innerJoin(orders, eq(orders.id, orderPostings.orderId))
    .leftJoin(invoices, and(eq(invoices.orderId, orders.id), eq(invoices.ref, orderPostings.ref)))
    .where(and(within(orderPostings.createdAt, period), later))
    .orderBy(orderPostings.createdAt, orderPostings.id)
    .limit(BATCH_ROWS);

type Entry = Awaited<ReturnType<typeof selectBatch>>[number];

async function* batchesIn(db: Db, period: Period): AsyncGenerator<Entry[]> {
  let later: SQL | undefined;
  for (;;) {
    const entries = await selectBatch(db, period, later);
    yield entries;
    const last = entries[BATCH_ROWS - 1];
    if (!last) return;
    later = sql`(${orderPostings.createdAt}, ${orderPostings.id}) >
      (select p.created_at, p.id from order_postings p where p.id = ${last.posting.id})`;
  }
}

async function* linesIn(db: Db, period: Period): AsyncGenerator<Entry[]> {
  yield* batchesIn(db, period);
  yield* freeSales(db, within(invoices.issuedAt, period), BATCH_ROWS);
}

async function* feesIn(db: Db, period: Period): AsyncGenerator<(typeof cardFees.$inferSelect)[]> {
  let later: SQL | undefined;
  for (;;) {
    const fees = await db
      .select()
      .from(cardFees)
      .where(and(eq(cardFees.booked, true), within(cardFees.createdAt, period), later))
      .orderBy(cardFees.createdAt, cardFees.id)
      .limit(BATCH_ROWS);
    yield fees;
    const last = fees[BATCH_ROWS - 1];
    if (!last) return;
    later = sql`(${cardFees.createdAt}, ${cardFees.id}) >
      (select f.created_at, f.id from card_fees f where f.id = ${last.id})`;
  }
}

type Paid = Pick<OrderRow, 'method' | 'currency'>;

const currencyOf = (order: Paid): string => order.currency ?? siteCurrency();

const inCurrency = (cents: bigint, order: Paid): string =>
  ledgerAmount(cents, minorDigits(currencyOf(order)));

const inAsset = (amount: bigint, order: Paid): string =>
  order.method === 'card'
    ? inCurrency(amount, order)
    : exactUnits(amount, order.method === 'bnb' ? BNB_DECIMALS : TOKEN_DECIMALS);

function groupOf({ posting, line, order }: Entry, tokenSymbol: string): string[] {
  return [
    posting.kind,
    line.goods === 'untaxed' ? order.kind : line.goods,
    order.country ?? '',
    line.taxRatePpm === null ? '' : String(line.taxRatePpm / PPM_PER_PERCENT),
    order.reverseCharge ? 'yes' : 'no',
    asText(assetName(ASSET_OF[order.method], tokenSymbol)),
    posting.cents === null ? '' : currencyOf(order),
  ];
}

/** `MONEY`, then `WORTH` if it is known. */
function amountsOf({ amount, tax, shares, cents, taxCents }: Entry['posting']): bigint[] {
  const shared = shares.reduce((sum, share) => sum + BigInt(share.amount), 0n);
  const worth = cents === null ? [] : [cents, taxCents ?? 0, cents - (taxCents ?? 0)];
  return [amount, tax, amount - tax, amount - tax - shared, shared, ...worth.map(BigInt)];
}

const cellsOf = (amounts: bigint[], order: Paid): string[] =>
  [...MONEY, ...WORTH].map((_, index) => {
    const amount = amounts[index];
    if (amount === undefined) return '';
    return index < MONEY.length ? inAsset(amount, order) : inCurrency(amount, order);
  });

/** `GROUP`, `MONEY` and `WORTH` of what the card processor took, which is all from the operator's share. */
function feeCells(cents: number): string[] {
  const taken = BigInt(-cents);
  const amounts = [taken, 0n, taken, taken, 0n, taken, 0n, taken];
  const group = ['fee', '', '', '', 'no', siteCurrency(), siteCurrency()];
  return [...group, ...cellsOf(amounts, { method: 'card', currency: null })];
}

function detailsOf({ posting, line, order, payees }: Entry): string[] {
  const shares = posting.shares.map(
    ({ payeeId, amount }) => `${payees?.[payeeId] ?? payeeId}: ${inAsset(BigInt(amount), order)}`,
  );
  const { name = '', vatNumber = '' } = order.business ?? {};
  const typed = [unmarked(line.title), name, vatNumber, shares.join('; ')];
  return [...typed.map(asText), order.id, posting.ref];
}

const heading = (columns: string[]): string => stringify([columns], { ...CSV_FORMAT, bom: true });

/** A row for each line of each payment and refund, oldest first, then of each free sale, then for each of the card processor's fees. */
export async function* linesCsv(db: Db, period: Period, symbol: string): AsyncGenerator<string> {
  // Sweden writes dates and times as ISO 8601 does.
  const { timeZone } = period;
  const clock = new Intl.DateTimeFormat('sv', {
    dateStyle: 'short',
    timeStyle: 'medium',
    timeZone,
  });
  yield heading(['date', 'document', ...GROUP, ...MONEY, ...WORTH, ...DETAILS]);
  for await (const entries of linesIn(db, period)) {
    const rows = entries.map((entry) => [
      clock.format(entry.posting.createdAt),
      entry.number,
      ...groupOf(entry, symbol),
      ...cellsOf(amountsOf(entry.posting), entry.order),
      ...detailsOf(entry),
    ]);
    yield stringify(rows, CSV_FORMAT);
  }
  for await (const fees of feesIn(db, period)) {
    const rows = fees.map(({ id, cents, description, orderId, createdAt }) => [
      ...[clock.format(createdAt), '', ...feeCells(cents)],
      ...[asText(description), '', '', '', orderId, feeKey(id)],
    ]);
    yield stringify(rows, CSV_FORMAT);
  }
}

/** The same rows, added up by country and rate, with refunds apart from payments. */
export async function* totalsCsv(db: Db, period: Period, symbol: string): AsyncGenerator<string> {
  const groups = new Map<string, { cells: string[]; order: OrderRow; sums: bigint[] }>();
  for await (const entries of batchesIn(db, period)) {
    for (const entry of entries) {
      const cells = groupOf(entry, symbol);
      const key = [entry.order.country, ...cells].join('\t');
      const before = groups.get(key)?.sums;
      const sums = amountsOf(entry.posting).map((one, index) => one + (before?.[index] ?? 0n));
      groups.set(key, { cells, order: entry.order, sums });
    }
  }
  const rows = [...groups]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, { cells, order, sums }]) => [...cells, ...cellsOf(sums, order)]);
  let feeCents = 0;
  for await (const fees of feesIn(db, period)) for (const { cents } of fees) feeCents += cents;
  if (feeCents !== 0) rows.push(feeCells(feeCents));
  yield heading([...GROUP, ...MONEY, ...WORTH]) + stringify(rows, CSV_FORMAT);
}
