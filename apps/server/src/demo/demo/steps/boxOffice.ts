/** What the operator has set up for the festival, and what has been sold of it. */
import { roundSum } from '@houselights/contracts/charges';
import type { PurchaseChoices } from '@houselights/contracts/checkout';
import { PPM_PER_PERCENT } from '@houselights/contracts/tax';
import { and, arrayContains, eq, sql } from 'drizzle-orm';
import { cycle } from '../../artwork';
import { informationPages } from '../../../catalogue/information/tables';
import { refundOrder, type Till } from '../../../money/checkout';
import { discounts, offers, postageRates } from '../../../money/offers';
import { taxRates, taxSetup } from '../../../money/tax';
import { claim, invite, tickets } from '../../../money/tickets';
import type { Platform, Tx } from '../../../platform/platform';
import {
  COUNTRIES,
  DISCOUNT_CODE,
  FILM,
  FIRST_NIGHT,
  GUESTS,
  LEGAL_PAGES,
  SECOND_NIGHT,
  SELLER,
  SHIRT,
} from '../content/festival';
import { FANS } from '../content/writing';
import { payInThePast, tillOfThePast, type PastOrder } from '../pastOrders';
import { daysFrom, demoId, type SeedStep } from '../seed';
import { OFFER_NAMES } from './festival';

const DISCOUNT_ID = demoId('discount', DISCOUNT_CODE);

const rateOf = ({ country, percent }: (typeof COUNTRIES)[number]) => ({
  country,
  digitalPpm: percent * PPM_PER_PERCENT,
  physicalPpm: percent * PPM_PER_PERCENT,
});

/** Whatever somebody has set in this demo already stays as it is. */
export const boxOfficeStep = ({ fanout, now }: Platform): SeedStep => ({
  name: 'box office',
  prepare: () => async (tx) => {
    const [fresh] = await tx
      .insert(taxSetup)
      .values({ included: true, seller: SELLER })
      .onConflictDoNothing()
      .returning();
    if (fresh) await tx.insert(taxRates).values(COUNTRIES.map(rateOf)).onConflictDoNothing();
    await tx
      .insert(postageRates)
      .values(COUNTRIES.map(({ country, postage }) => ({ country, cents: roundSum(postage) })))
      .onConflictDoNothing();
    await tx
      .insert(informationPages)
      .values(LEGAL_PAGES.map((page) => ({ ...page, inFooter: true, atCheckout: true })))
      .onConflictDoNothing();
    await fanout.publish(tx, 'pagesChanged', null);
    const sold = await tx
      .select({ id: offers.id })
      .from(offers)
      .where(arrayContains(offers.itemIds, [FIRST_NIGHT.id, SECOND_NIGHT.id]));
    await tx
      .insert(discounts)
      .values({
        id: DISCOUNT_ID,
        code: DISCOUNT_CODE,
        percent: 20,
        offerIds: [FIRST_NIGHT.id, SECOND_NIGHT.id, ...sold.map(({ id }) => id)],
        createdAt: daysFrom(now(), -30),
      })
      .onConflictDoNothing();
  },
});

/** No real invoice may name the invented seller, nor a real buyer pay invented rates. What was edited stays. */
export async function closeBoxOffice(tx: Tx, now: Date): Promise<void> {
  await tx
    .update(taxSetup)
    .set({ seller: null })
    .where(sql`${taxSetup.seller} ->> 'name' = ${SELLER.name}`);
  await tx
    .update(taxSetup)
    .set({ seller: sql`${taxSetup.seller} || '{"note": ""}'` })
    .where(sql`${taxSetup.seller} ->> 'note' = ${SELLER.note}`);
  const [ended] = await tx
    .update(discounts)
    .set({ endsAt: now })
    .where(eq(discounts.id, DISCOUNT_ID))
    .returning();
  // Without it the step never ran, and the same rates are the operator's own.
  if (!ended) return;
  for (const place of COUNTRIES) {
    const { country, digitalPpm, physicalPpm } = rateOf(place);
    const sameRates = [eq(taxRates.digitalPpm, digitalPpm), eq(taxRates.physicalPpm, physicalPpm)];
    const samePostage = eq(postageRates.cents, roundSum(place.postage));
    await tx.delete(taxRates).where(and(eq(taxRates.country, country), ...sameRates));
    await tx.delete(postageRates).where(and(eq(postageRates.country, country), samePostage));
  }
  for (const { body } of LEGAL_PAGES)
    await tx.delete(informationPages).where(eq(informationPages.body, body));
}

const fan = (index: number): string => demoId('user', cycle(FANS, index));

/** The viewer's only ticket is one to give away, so that every offer is still there to try. */
async function sell(tx: Tx, till: Till, now: Date): Promise<void> {
  async function buy(
    userId: string,
    daysAgo: number,
    [itemId, name]: [itemId: string, offer?: string],
    choices: PurchaseChoices,
    rest: Pick<PastOrder, 'buyer' | 'shipment'>,
  ): Promise<string> {
    const [offer] = await tx
      .select({ offerId: offers.id })
      .from(offers)
      .where(and(arrayContains(offers.itemIds, [itemId]), eq(offers.name, name ?? '')));
    const itemType = itemId === FILM.id ? 'video' : 'program';
    return payInThePast(tx, till, {
      userId,
      subject: { kind: 'item', itemType, itemId, ...offer, ...choices },
      method: 'card',
      at: daysFrom(now, -daysAgo),
      ...rest,
    });
  }
  const from = (country: string) => ({ buyer: { country } });
  const [first, second] = [FIRST_NIGHT.id, SECOND_NIGHT.id];
  const { earlyBird, supporter, pass, bundle, rental } = OFFER_NAMES;

  await buy(fan(0), 14, [first, earlyBird], { quantity: 2 }, from('DE'));
  await buy(fan(1), 11, [second, supporter], { payCents: roundSum(4000) }, from('GB'));
  const passId = await buy(fan(2), 9, [first, pass], {}, from('FR'));
  const shipment = {
    size: '',
    shipping_name: 'Søren Dahl',
    shipping_country: 'DE',
    shipping_state: '',
    shipping_city: 'Husum',
    shipping_zip: '25813',
    shipping_address: 'Laternenweg 3',
    shipping_telephone: '+49 30 23125000',
  };
  await buy(fan(3), 7, [first, bundle], { sizes: { [SHIRT.id]: 'L' } }, { shipment });
  await buy(fan(4), 5, [FILM.id, rental], {}, from('ES'));
  await buy(demoId('user', 'viewer'), 3, [first], { gift: true }, from('DE'));
  await refundOrder(tx, tillOfThePast(tx, till, daysFrom(now, -4)), passId, {
    amount: BigInt(roundSum(500)),
    key: 'demo',
  });
}

async function inviteGuests(tx: Tx, till: Till, now: Date): Promise<void> {
  const desk = tillOfThePast(tx, till, daysFrom(now, -6));
  await invite(tx, desk, FIRST_NIGHT, GUESTS, null);
  const [line] = await tx
    .select()
    .from(tickets)
    .where(eq(tickets.email, cycle(GUESTS, 1).email));
  if (line?.token) await claim(tx, desk, line.token, fan(5));
}

export const festivalSalesStep = ({ now }: Platform, till: Till): SeedStep => ({
  name: 'festival’s sales and guests',
  prepare: () => async (tx) => {
    await sell(tx, till, now());
    await inviteGuests(tx, till, now());
  },
});
