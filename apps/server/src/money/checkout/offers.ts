import { ErrorCode } from '@houselights/contracts/api';
import { wholeTokens } from '@houselights/contracts/money';
import type { PurchasableKind } from '@houselights/contracts/paths';
import { PLANS, type PlanPeriod } from '@houselights/contracts/plans';
import { and, eq } from 'drizzle-orm';
import { findItem, type ItemRecord } from '../../catalogue/items';
import { mayWatch, owns } from '../../catalogue/entitlements';
import { refuse, Refused } from '../../platform/http';
import { accounts, balanceOf } from '../ledger';
import type { Db } from '../../platform/platform';
import { subscriptions } from '../../catalogue/subscriptions';
import { findUser } from '../../accounts/users';
import type { Till } from './services';
import { isWithinReach, soldOut } from './stock';
import { charities, type NewOrder } from './tables';

/** What someone wants to pay for. */
export type Subject =
  | { kind: 'item'; itemType: PurchasableKind; itemId: string }
  | { kind: 'plan'; period: PlanPeriod }
  /** With no cents, the whole token balance. */
  | { kind: 'donation'; recipientId: string; cents: number | null }
  | { kind: 'topUp'; cents: number };

export interface Offer {
  order: Pick<NewOrder, 'kind' | 'title' | 'itemId' | 'payeeId' | 'period' | 'startsAt'>;
  price: { cents: number } | { tokenUnits: bigint };
  physical?: boolean;
}

const HOUR_MS = 3_600_000;
/** Stripe puts off a first charge by no less than 48 hours and no more than two years. */
const DEFERRAL = { minMs: 50 * HOUR_MS, maxMs: 700 * 24 * HOUR_MS };

/** Refuses an item that this user cannot be given now, stock aside. */
export async function requireWanted(
  db: Db,
  userId: string,
  item: ItemRecord,
  now: Date,
): Promise<void> {
  if (item.status !== 'published') throw refuse.conflict('This is no longer on sale.');
  if (item.show?.state === 'cancelled') throw refuse.conflict('This show was cancelled.');
  if (item.show?.state === 'ended') throw refuse.conflict('This show has ended.');
  if (item.ownerId === userId) throw new Refused(409, ErrorCode.alreadyOwned, 'This is your own.');
  if (item.physical) return;
  const has =
    item.access === 'paid'
      ? mayWatch(db, { userId, role: 'user' }, item, now)
      : owns(db, userId, item.id);
  if (await has) throw new Refused(409, ErrorCode.alreadyOwned, 'You already have this.');
}

/** What an erased account owned earns for the operator. */
const livingId = async (db: Db, userId: string | null): Promise<string | null> =>
  (userId && (await findUser(db, userId))?.id) ?? null;

async function itemOffer(
  { db, now }: Till,
  userId: string,
  itemType: PurchasableKind,
  itemId: string,
): Promise<Offer> {
  const item = await findItem(db, itemId);
  if (item?.kind !== itemType || item.status === 'draft') throw refuse.notFound(`That ${itemType}`);
  if (item.access !== 'paid') {
    throw refuse.conflict(
      item.access === 'free'
        ? 'This is free: there is nothing to pay.'
        : 'This comes with a plan, and is not sold by itself.',
    );
  }
  await requireWanted(db, userId, item, now());
  if (item.show?.ticketsLeft === 0 && !(await isWithinReach(db, userId, itemId, now())))
    throw soldOut();
  return {
    order: { kind: 'item', title: item.title, itemId, payeeId: await livingId(db, item.ownerId) },
    price: item.priceCents
      ? { cents: item.priceCents }
      : { tokenUnits: wholeTokens(item.priceCoins ?? 0) },
    physical: item.physical,
  };
}

async function planOffer({ db, now }: Till, userId: string, period: PlanPeriod): Promise<Offer> {
  const [own] = await db.select().from(subscriptions).where(eq(subscriptions.userId, userId));
  const nowMs = now().getTime();
  const leftMs = own && !own.graceFrom ? own.accessEnds.getTime() - nowMs : 0;
  const startsAt =
    leftMs < DEFERRAL.minMs ? null : new Date(nowMs + Math.min(leftMs, DEFERRAL.maxMs));
  return {
    order: { kind: 'plan', title: `${PLANS[period].name} plan`, period, startsAt },
    price: { cents: PLANS[period].priceCents },
  };
}

async function donationOffer(
  { db }: Till,
  userId: string,
  recipientId: string,
  cents: number | null,
): Promise<Offer> {
  const [charity] = await db
    .select()
    .from(charities)
    .where(and(eq(charities.id, recipientId), eq(charities.listed, true)));
  const item = charity ? undefined : await findItem(db, recipientId);
  const star = item?.kind === 'star' && item.status === 'published' ? item : undefined;
  const recipient = charity ?? star;
  if (!recipient) throw refuse.notFound('That star or charity');
  const payeeId = await livingId(db, charity?.payeeId ?? star?.ownerId ?? null);
  if (charity && !payeeId) throw refuse.notFound('That charity');
  if (payeeId === userId) throw refuse.conflict('You can’t donate to yourself.');
  const order = {
    kind: 'donation',
    title: `Donation to ${recipient.title}`,
    itemId: star?.id,
    payeeId,
  } as const;
  if (cents !== null) return { order, price: { cents } };
  const tokenUnits = await balanceOf(db, accounts.user(userId, 'token'));
  if (tokenUnits === 0n) throw refuse.conflict('Your balance is empty.');
  return { order, price: { tokenUnits } };
}

/** What the subject is and costs for this user, or the reason why they cannot have it. */
export async function offerFor(till: Till, userId: string, subject: Subject): Promise<Offer> {
  switch (subject.kind) {
    case 'item':
      return itemOffer(till, userId, subject.itemType, subject.itemId);
    case 'plan':
      return planOffer(till, userId, subject.period);
    case 'donation':
      return donationOffer(till, userId, subject.recipientId, subject.cents);
    case 'topUp': {
      const { tokenSymbol, payments } = till.site;
      if (payments.topUpMethods.length === 0)
        throw refuse.conflict(`${tokenSymbol} is not on sale here.`);
      return {
        order: { kind: 'topUp', title: `${tokenSymbol} top-up` },
        price: { cents: subject.cents },
      };
    }
  }
}
