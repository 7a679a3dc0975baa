import { roundSum } from '@houselights/contracts/charges';
import type { PaymentMethod } from '@houselights/contracts/checkout';
import { hasTokens } from '@houselights/contracts/currency';
import { wholeTokens } from '@houselights/contracts/money';
import { and, eq, inArray, notInArray } from 'drizzle-orm';
import { items } from '../../../catalogue/items';
import { sandboxId } from '../../../money/cards';
import { putCharity, type Till } from '../../../money/checkout';
import { grantTokens, issueUpTo } from '../../../money/grants';
import { accounts, balanceOf } from '../../../money/ledger';
import type { Platform, Tx } from '../../../platform/platform';
import { issueCode } from '../../../money/redeem';
import { changeSubscription } from '../../../catalogue/subscriptions';
import { createUser } from '../../../accounts/users';
import { FILM, NIGHTS } from '../content/festival';
import { FANS } from '../content/writing';
import { payInThePast, type PastOrder } from '../pastOrders';
import { daysFrom, demoId, type SeedStep } from '../seed';
import { TITLES } from '../../../money/statement';
import { boxOfficeStep, festivalSalesStep } from './boxOffice';
import { staffStep } from './staff';

const FLOAT_TOKENS = 10_000_000;
const WELCOME_TOKENS = 1000;
const OPENING_TOKENS = 2500;
export const DEMO_CODE = 'OPENING-NIGHT';
const CHARITIES = ['Instruments for Schools (invented)', 'The Stagehands’ Fund (invented)'];

const user = (name: string): string => demoId('user', name);
const welcome = (tx: Tx, userId: string, coins: number, at: Date): Promise<void> =>
  grantTokens(tx, {
    userId,
    tokenUnits: wholeTokens(coins),
    key: `welcome:${userId}`,
    title: TITLES.welcome(),
    at,
  });

async function fillWallets(tx: Tx, opened: Date): Promise<void> {
  await issueUpTo(tx, wholeTokens(FLOAT_TOKENS), opened);
  for (const name of ['viewer', 'subscriber', 'artist', 'admin', ...FANS])
    await welcome(tx, user(name), OPENING_TOKENS, opened);
}

async function openBooks(tx: Tx, now: Date): Promise<void> {
  const opened = daysFrom(now, -45);
  if (hasTokens()) await fillWallets(tx, opened);
  for (const id of ['subscriber', 'artist'].map(user)) {
    const byCard = { renewsBy: 'card', cardSubscriptionId: sandboxId(id) } as const;
    await changeSubscription(tx, id, hasTokens() ? { renewsBy: 'tokens' } : byCard);
  }
  for (const [index, title] of CHARITIES.entries()) {
    const payee = await createUser(tx, {
      email: `demo-charity-${index}@example.com`,
      userName: `demo_charity_${'ab'[index]}`,
      confirmedAt: opened,
    });
    await putCharity(tx, { id: demoId('charity', title), title, payeeId: payee.id });
  }
  await issueCode(tx, {
    code: DEMO_CODE,
    reward: hasTokens() ? { kind: 'tokens', coins: 250 } : { kind: 'plan', period: 'Month' },
    maxUses: null,
    expiresAt: null,
  });
}

/** The demo accounts buy no video, so that every paid one is still there to try. */
async function makeHistory(tx: Tx, till: Till, now: Date): Promise<void> {
  const pay = (
    name: string,
    daysAgo: number,
    method: PaymentMethod,
    subject: PastOrder['subject'],
  ): Promise<string> =>
    payInThePast(tx, till, {
      userId: user(name),
      subject,
      method: hasTokens() ? method : 'card',
      at: daysFrom(now, -daysAgo),
    });
  const item = (itemType: 'program' | 'clothes', title: string) =>
    ({ kind: 'item', itemType, itemId: demoId(itemType, title) }) as const;
  const gift = (recipientId: string, usCents: number) =>
    ({ kind: 'donation', recipientId, cents: roundSum(usCents) }) as const;

  for (const name of ['viewer', 'subscriber']) {
    if (hasTokens()) await pay(name, 19, 'card', { kind: 'topUp', cents: roundSum(1000) });
    await pay(name, 12, 'tokens', item('clothes', 'Blue Room Jacket'));
    await pay(name, 6, 'tokens', gift(demoId('charity', String(CHARITIES[0])), 500));
  }
  await pay('viewer', 2, 'card', item('program', 'Loud on Purpose'));
  await pay('admin', 8, 'tokens', item('clothes', 'Deep End Tee'));

  const onSale = and(
    eq(items.ownerId, user('artist')),
    eq(items.access, 'paid'),
    inArray(items.kind, ['video', 'program']),
    notInArray(
      items.id,
      [FILM, ...NIGHTS].map(({ id }) => id),
    ),
  );
  const works = await tx.select().from(items).where(onSale).orderBy(items.title);
  for (const [index, fan] of FANS.entries()) {
    for (const [place, { id, kind, starId }] of works.entries()) {
      const daysAgo = 1 + ((index * 7 + place * 3) % 20);
      const method = (index + place) % 3 === 0 ? 'card' : 'tokens';
      await pay(fan, daysAgo, method, {
        kind: 'item',
        itemType: kind === 'video' ? kind : 'program',
        itemId: id,
      });
      if (starId && place === 0 && index % 2 === 0)
        await pay(fan, daysAgo + 4, 'tokens', gift(starId, 300));
    }
  }
}

/** In demo mode, greets each new account with tokens, and gives the steps that fill the books. */
export function setUpDemoMoney(platform: Platform, till: Till): SeedStep[] {
  const { config, events, now } = platform;
  if (config.mode !== 'demo') return [];
  events.on('accountConfirmed', async (tx, { userId }) => {
    // An empty float must not keep anyone from signing up.
    if (config.tokens && (await balanceOf(tx, accounts.float)) >= wholeTokens(WELCOME_TOKENS))
      await welcome(tx, userId, WELCOME_TOKENS, now());
  });
  const steps: SeedStep[] = [
    { name: 'balances', prepare: () => (tx) => openBooks(tx, now()) },
    boxOfficeStep(platform),
    staffStep(till),
  ];
  const { cards, topUpMethods } = till.site.payments;
  if (!(config.tokens ? topUpMethods.includes('card') : cards)) return steps;
  return [
    ...steps,
    { name: 'payment history', prepare: () => (tx) => makeHistory(tx, till, now()) },
    festivalSalesStep(platform, till),
  ];
}
