import { stalePrice, type Charge } from '@houselights/contracts/checkout';
import { phrase, t, voice } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { PLANS } from '@houselights/contracts/plans';
import type { CodeProof } from '@houselights/contracts/signIn';
import { createHash } from 'node:crypto';
import { refuse, Refused } from '../../platform/http';
import type { Limit } from '../../platform/limits';
import type { Db, Tx } from '../../platform/platform';
import { getUser, lockUser } from '../../accounts/users';
import { markMade } from '../attempts';
import type { Purpose } from '../../accounts/twoFactor';
import { spoken, titled, titleOf } from '../../platform/languages';
import { fulfil } from './fulfil';
import { kindOf, offerFor, type Offer, type Subject } from './kinds';
import { closeEarlierPayments, failIfUnchanged, requireNoOpenPayment } from './openPayments';
import { ASSET_OF, findByKey, insertOrder, updateOrder } from './orders';
import { stateOrder } from './postings';
import { readQuote, requireUnspent, termsFor, type Terms } from './quotes';
import type { Till } from './services';
import type { NewOrder, OrderRow, Shipment } from './tables';

export interface Payment {
  subject: Subject;
  method: Charge['method'];
  /** Without one, the price of the moment applies. */
  quoteId?: string | undefined;
  shipment?: Shipment | null | undefined;
  message?: string | undefined;
  /** The page that a card checkout comes back to. */
  returnTo?: string | undefined;
}

/** Stripe's shortest session is 30 minutes, counted from when our call reaches it. */
export const CARD_SESSION_MS = 40 * 60 * 1000;
const MIN_CARD_CENTS = 50;
const MAX_CARD_CENTS = 99_999_999;
const CARD_CHECKOUTS: Limit = { what: 'card checkouts', max: 30, windowS: 60 * 60 };

const digestOf = (text: string): string => createHash('sha256').update(text).digest('base64url');

function amountDue({ methods }: Offer, method: Charge['method'], terms: Terms): bigint {
  if (!methods.includes(method))
    throw refuse.conflict(
      method === 'card'
        ? t('This site does not take cards for this.')
        : t('This site does not take BNB for this.'),
    );
  const price = { card: terms.cents, tokens: terms.tokenUnits, bnb: terms.wei }[method];
  if (price === null) throw refuse.because('stalePrice', stalePrice());
  const amount = BigInt(price);
  if (method === 'card' && (amount < MIN_CARD_CENTS || amount > MAX_CARD_CENTS)) {
    throw refuse.conflict(
      t('A card pays from {least} to {most}. Use your balance for this.', {
        least: formatCents(MIN_CARD_CENTS),
        most: formatCents(MAX_CARD_CENTS),
      }),
    );
  }
  return terms.startsAt ? 0n : amount;
}

/** A parcel that names no recipient goes to the account's owner. */
async function addressed({ db }: Till, userId: string, shipment: Shipment): Promise<Shipment> {
  if (shipment.shipping_name) return shipment;
  const { firstName, lastName, userName } = await getUser(db, userId);
  return { ...shipment, shipping_name: `${firstName} ${lastName}`.trim() || userName };
}

export async function draftOrder(
  till: Till,
  userId: string,
  payment: Payment,
): Promise<Omit<NewOrder, 'key'>> {
  const { subject, method, quoteId, shipment } = payment;
  const offer = await offerFor(till, userId, subject);
  if (offer.physical && !shipment)
    throw refuse.invalid(t('This is sent by post: give a size and an address.'));
  const terms = quoteId ? readQuote(till, userId, subject, quoteId) : await termsFor(till, offer);
  const amount = amountDue(offer, method, terms);
  const tokenUnits = BigInt(terms.tokenUnits ?? 0);
  await offer.supplyTokens?.(tokenUnits);
  // The odd unit goes to the payee.
  const operatorPart = (amount * BigInt(offer.operatorSharePercent)) / 100n;
  return {
    ...offer.order,
    ...titled(offer.order.title),
    cardWords:
      method === 'card' ? { title: spoken(offer.order.title), language: voice().language } : null,
    userId,
    method,
    amount,
    quoteDigest: quoteId ? digestOf(quoteId) : null,
    payeeAmount: offer.order.payeeId ? amount - operatorPart : 0n,
    startsAt: terms.startsAt ? new Date(terms.startsAt) : null,
    tokenUnits: offer.supplyTokens ? tokenUnits : null,
    shipment: offer.physical && shipment ? await addressed(till, userId, shipment) : null,
    message: payment.message || null,
    returnTo: payment.returnTo ?? '/transactions',
    createdAt: till.now(),
  };
}

/** Stores the order. One paid from a balance is fulfilled at once; one for a card holds its stock. */
export async function submitOrder(tx: Tx, till: Till, draft: NewOrder): Promise<OrderRow> {
  const kind = kindOf(draft);
  await requireNoOpenPayment(tx, till, draft);
  const order = await insertOrder(tx, draft);
  await kind.admit?.(tx, till, order);
  if (order.method !== 'card') return fulfil(tx, till, order);
  await stateOrder(tx, order, 'pending');
  return kind.reserve?.(tx, till, order) ?? order;
}

/** Where a card checkout comes back to: its page, told which order it was and whether it was given up. */
export function returnPath(order: OrderRow, left: boolean): string {
  const url = new URL(order.returnTo ?? '/', 'http://site');
  url.searchParams.set('order', order.id);
  if (left) url.searchParams.set('left', '1');
  else url.searchParams.delete('left');
  return url.pathname + url.search;
}

async function openCardPage(till: Till, order: OrderRow): Promise<OrderRow> {
  if (order.status !== 'pending' || order.cardUrl || !till.cards) return order;
  const plan = order.period && PLANS[order.period];
  const page = await till.cards
    .open({
      orderId: order.id,
      ...(order.cardWords ?? { title: order.title, language: null }),
      cents: order.startsAt && plan ? plan.priceCents : Number(order.amount),
      email: (await getUser(till.db, order.userId)).email,
      recurring: plan && { months: plan.months, startsAt: order.startsAt },
      successUrl: till.site.url + returnPath(order, false),
      cancelUrl: till.site.url + returnPath(order, true),
      expiresAt: new Date(order.createdAt.getTime() + CARD_SESSION_MS),
    })
    .catch((err: unknown) => till.log.error({ err }, 'A card checkout could not be opened'));
  if (page) {
    return till.db.transaction((tx) =>
      updateOrder(tx, order, { cardSessionId: page.sessionId, cardUrl: page.url }),
    );
  }
  const problem = phrase('Card payments are not working right now. Nothing was charged.');
  const after = await failIfUnchanged(till, order, problem);
  // A twin of this request may have got the page.
  if (after.cardUrl) return after;
  throw refuse.because('cardsDown', problem);
}

function purposeOf({ site: { tokenSymbol } }: Till, draft: Omit<NewOrder, 'key'>): Purpose {
  if (draft.startsAt && draft.period)
    return phrase('Change to the {name} plan.', { name: PLANS[draft.period].name });
  const sum = { asset: ASSET_OF[draft.method], amount: String(draft.amount), tokenSymbol };
  return { ...phrase('Pay {amount}: {title}.', { title: titleOf(draft) }), sum };
}

/** Makes one order for each user and key, however often and however simultaneously it is asked. */
export async function placeOrder(
  till: Till,
  userId: string,
  callersKey: string | undefined,
  payment: Payment,
  proof: CodeProof,
): Promise<OrderRow> {
  const { db, codes, limits } = till;
  // Prefixed, so that no client's key can meet one of the server's own.
  const key = `request:${callersKey ?? crypto.randomUUID()}`;
  const fingerprint = digestOf(JSON.stringify(payment));

  async function earlier(on: Db): Promise<OrderRow | undefined> {
    const order = await findByKey(on, userId, key);
    if (!order || order.fingerprint === fingerprint) return order;
    throw refuse.because('keyReused', t('That Idempotency-Key was used for a different request.'));
  }

  async function fresh(): Promise<OrderRow> {
    const draft = await draftOrder(till, userId, payment);
    await closeEarlierPayments(till, { ...draft, key });
    await requireUnspent(db, draft);
    const purpose = purposeOf(till, draft);
    await codes.demand({ userId, subject: 'CONFIRM_PAYMENT', purpose }, proof);
    if (draft.method === 'card') await limits.spend(CARD_CHECKOUTS, userId);
    return db.transaction(async (tx) => {
      await lockUser(tx, userId);
      const twin = await earlier(tx);
      if (twin) return twin;
      await markMade(tx, userId, callersKey);
      await requireUnspent(tx, draft);
      return submitOrder(tx, till, { ...draft, key, fingerprint });
    });
  }

  // A twin that got in first makes this one fail, as "already owned" for instance.
  const twinOr = async (error: unknown): Promise<OrderRow> => {
    const twin = error instanceof Refused && (await earlier(db));
    if (twin) return twin;
    throw error;
  };
  return openCardPage(till, (await earlier(db)) ?? (await fresh().catch(twinOr)));
}
