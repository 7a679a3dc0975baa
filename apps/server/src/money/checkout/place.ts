import { phrase, t } from '@houselights/contracts/i18n';
import { planOf, PLANS } from '@houselights/contracts/plans';
import type { CodeProof } from '@houselights/contracts/signIn';
import { refuse, Refused } from '../../platform/http';
import type { Limit } from '../../platform/limits';
import type { Db, Tx } from '../../platform/platform';
import { getUser, holdUser } from '../../accounts/users';
import { requireConsent } from '../../catalogue/information';
import { markMade } from '../attempts';
import type { Purpose } from '../../accounts/twoFactor';
import { titleOf } from '../../platform/languages';
import { digestOf, draftOrder, type Payment } from './draft';
import { fulfil } from './fulfil';
import { kindOf } from './kinds';
import { plainGoods } from './lines';
import { closeEarlierPayments, failIfUnchanged, requireNoOpenPayment } from './openPayments';
import { ASSET_OF, findByKey, insertOrder, updateOrder, type Draft } from './orders';
import { stateOrder } from './postings';
import { requireUnspent } from './quotes';
import type { Till } from './services';
import type { NewOrder, OrderRow } from './tables';
import type { StepAside } from './waitingLine';

/** Stripe's shortest session is 30 minutes, counted from when our call reaches it. */
export const CARD_SESSION_MS = 40 * 60 * 1000;
const CARD_CHECKOUTS: Limit = { what: 'card checkouts', max: 30, windowS: 60 * 60 };

/** Not for what is free. A plan that is first charged later does need the card now. */
const needsCardPage = ({ method, amount, startsAt }: Omit<NewOrder, 'key'>): boolean =>
  method === 'card' && (amount > 0n || Boolean(startsAt));

/** What the order's card goes on paying. One that does not say follows the usual plans. */
export function recurringOf(order: OrderRow): OrderRow['recurring'] {
  if (order.recurring || order.kind !== 'plan' || !order.period) return order.recurring;
  const { months, priceCents } = PLANS[order.period];
  return { months, cents: order.startsAt ? priceCents : Number(order.amount) };
}

/** Stores the order. One that is free or paid from a balance is fulfilled at once; one for a card holds its stock. */
export async function submitOrder(tx: Tx, till: Till, draft: Draft): Promise<OrderRow> {
  const kind = kindOf(draft);
  await requireNoOpenPayment(tx, till, draft);
  const order = await insertOrder(tx, draft);
  await kind.admit?.(tx, till, order);
  if (!needsCardPage(order)) return fulfil(tx, till, order);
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
  const plan = recurringOf(order);
  const page = await till.cards
    .open({
      orderId: order.id,
      ...(order.cardWords ?? { title: order.title, language: null }),
      cents: order.startsAt && plan ? plan.cents : Number(order.amount),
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

function purposeOf({ site }: Till, draft: Omit<NewOrder, 'key'>): Purpose {
  const { tokenSymbol } = site;
  if (draft.startsAt && draft.period)
    return phrase('Change to the {name} plan.', { name: planOf(site, draft.period).name });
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
  const askedAt = till.now();
  const attempt = { userId, key: callersKey ?? crypto.randomUUID() };
  // Prefixed, so that no client's key can meet one of the server's own.
  const key = `request:${attempt.key}`;
  // Another tab may have followed a link between a payment and its repeat.
  const { source, ...asked } = payment;
  const fingerprint = digestOf(JSON.stringify(asked));
  const itemId = payment.subject.kind === 'item' ? payment.subject.itemId : null;

  async function earlier(on: Db): Promise<OrderRow | undefined> {
    const order = await findByKey(on, userId, key);
    if (!order || order.fingerprint === fingerprint) return order;
    throw refuse.because('keyReused', t('That Idempotency-Key was used for a different request.'));
  }

  async function fresh(aside?: StepAside): Promise<OrderRow> {
    await till.noteGrowth();
    const draft = await draftOrder(till, userId, payment, askedAt);
    // A donation or a top-up is no sale, so it needs none.
    const asksConsent = payment.consent || plainGoods(draft) !== 'untaxed';
    const consent = asksConsent ? requireConsent(till.site, payment.consent, till.now()) : null;
    await closeEarlierPayments(till, { ...draft, key }, aside);
    await requireUnspent(db, draft);
    const purpose = purposeOf(till, draft);
    await codes.demand({ userId, subject: 'CONFIRM_PAYMENT', purpose }, proof);
    if (needsCardPage(draft)) await limits.spend(CARD_CHECKOUTS, userId);
    const submit = async (tx: Tx): Promise<OrderRow> => {
      await holdUser(tx, userId);
      const twin = await earlier(tx);
      if (twin) return twin;
      await markMade(tx, userId, callersKey);
      await requireUnspent(tx, draft);
      return submitOrder(tx, till, { ...draft, key, fingerprint, consent, source });
    };
    return itemId ? till.joinParty(itemId, userId, submit) : db.transaction(submit);
  }

  // A twin that got in first makes this one fail, as "already owned" for instance.
  const twinOr = async (error: unknown): Promise<OrderRow> => {
    const twin = error instanceof Refused && (await earlier(db));
    if (twin) return twin;
    throw error;
  };
  const inTurn = (): Promise<OrderRow> =>
    itemId ? till.waitingLines.inTurn(itemId, attempt, fresh) : fresh();
  return openCardPage(till, (await earlier(db)) ?? (await inTurn().catch(twinOr)));
}
