/** What the operator does with discount codes. */
import type { Page } from '@houselights/contracts/api';
import { numberFormat } from '@houselights/contracts/formats';
import { list, t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import type { Discount, DiscountTerms } from '@houselights/contracts/offers';
import { NEW_DISCOUNT } from '@houselights/contracts/schemas/offers';
import { normalizeCode } from '@houselights/contracts/schemas/typed';
import { desc, eq } from 'drizzle-orm';
import { refuse, type Paging } from '../../platform/http';
import { brokenConstraint, containing, offsetOf, type Db, type Tx } from '../../platform/platform';
import { stateOf } from './discounting';
import { nameOffers } from './finding';
import {
  checkAmount,
  checkDates,
  dateOf,
  mergeTerms,
  overlaid,
  valueInWords,
  wrong,
} from './requests';
import { discounts, type DiscountRow } from './tables';
import { countTaken, lockCount } from './taken';

const termsOf = (row: DiscountRow): DiscountTerms => ({
  code: row.code,
  percent: row.percent,
  cents: row.cents,
  offerIds: row.offerIds,
  maxUses: row.maxUses,
  startsAt: row.startsAt?.toISOString() ?? null,
  endsAt: row.endsAt?.toISOString() ?? null,
});

/** An offer that has been deleted stays in the list, or a code for it alone would seem to be for everything. */
export async function toDiscount(db: Db, row: DiscountRow, now: Date): Promise<Discount> {
  const { offerIds, ...terms } = termsOf(row);
  const uses = (await countTaken(db, 'discount', [row.id])).get(row.id) ?? 0;
  const named = await nameOffers(db, offerIds);
  const offers = offerIds.map(
    (id) => named.find(({ _id }) => _id === id) ?? { _id: id, title: t('A deleted offer') },
  );
  return { ...terms, _id: row.id, offers, uses, state: stateOf(row, uses, now) };
}

export async function pageOfDiscounts(
  db: Db,
  query: Paging & { search: string },
  now: Date,
): Promise<Page<Discount>> {
  const where = containing(normalizeCode(query.search), discounts.code);
  const rows = await db
    .select()
    .from(discounts)
    .where(where)
    .orderBy(desc(discounts.createdAt), discounts.code)
    .limit(query.limit)
    .offset(offsetOf(query));
  const data: Discount[] = [];
  for (const row of rows) data.push(await toDiscount(db, row, now));
  return { data, total: await db.$count(discounts, where) };
}

/** `known` are the offers that it named before, which may have been deleted since. */
async function columnsOf(
  db: Db,
  terms: DiscountTerms,
  known: string[] = [],
): Promise<Omit<DiscountRow, 'id' | 'createdAt'>> {
  if (!terms.code) throw wrong('code', t('{label} is required.', { label: t('Code') }));
  if ((terms.percent === null) === (terms.cents === null))
    throw wrong('percent', t('Give a percentage or an amount.'));
  checkAmount('cents', t('Amount'), terms.cents);
  const [startsAt, endsAt] = [dateOf(terms.startsAt), dateOf(terms.endsAt)];
  checkDates('endsAt', startsAt, endsAt);
  const offerIds = [...new Set(terms.offerIds)];
  const added = offerIds.filter((id) => !known.includes(id));
  if ((await nameOffers(db, added)).length < added.length)
    throw wrong('offerIds', t('That offer was not found.'));
  return { ...terms, offerIds, startsAt, endsAt };
}

function explainTakenCode(error: unknown): never {
  const message = t('There is a discount with that code already.');
  throw brokenConstraint(error) === 'discounts_code_key'
    ? refuse.conflict(message, { code: message })
    : error;
}

export async function addDiscount(
  tx: Tx,
  sent: Partial<DiscountTerms>,
  now: Date,
): Promise<DiscountRow> {
  const columns = await columnsOf(tx, overlaid(NEW_DISCOUNT, sent));
  const [row] = await tx
    .insert(discounts)
    .values({ ...columns, createdAt: now })
    .returning()
    .catch(explainTakenCode);
  return row as DiscountRow;
}

async function lockDiscount(tx: Tx, id: string): Promise<DiscountRow> {
  await lockCount(tx, id);
  const [row] = await tx.select().from(discounts).where(eq(discounts.id, id));
  if (!row) throw refuse.notFound(t('That code was not found.'));
  return row;
}

export async function editDiscount(
  tx: Tx,
  id: string,
  sent: Partial<DiscountTerms> & { startedFrom?: Record<string, unknown> },
): Promise<DiscountRow> {
  const row = await lockDiscount(tx, id);
  const titles = (await nameOffers(tx, row.offerIds)).map(({ title }) => title);
  const words = (field: keyof DiscountTerms): string => {
    if (field === 'offerIds') return valueInWords(list(titles));
    if (field !== 'percent') return valueInWords(row[field]);
    return row.cents === null
      ? numberFormat({ style: 'percent' }).format(Number(row.percent) / 100)
      : formatCents(row.cents);
  };
  const terms = mergeTerms(termsOf(row), sent, words, ['percent', 'cents']);
  const [saved] = await tx
    .update(discounts)
    .set(await columnsOf(tx, terms, row.offerIds))
    .where(eq(discounts.id, id))
    .returning()
    .catch(explainTakenCode);
  return saved as DiscountRow;
}

/** Orders that have it keep it, paid or not. */
export async function endDiscount(tx: Tx, id: string, now: Date): Promise<DiscountRow> {
  const row = await lockDiscount(tx, id);
  if (row.endsAt && row.endsAt <= now) return row;
  const startsAt = row.startsAt && row.startsAt < now ? row.startsAt : null;
  await tx.update(discounts).set({ startsAt, endsAt: now }).where(eq(discounts.id, id));
  return row;
}
