/** What an item's tiers and passes make of the price and the stock that everyone is shown. */
import type { Offered, Price } from '@houselights/contracts/catalogue';
import { sql } from 'drizzle-orm';

export interface OfferFacts {
  /** Null for the default offer. */
  cents: number | null;
  pass: boolean;
  payWhatYouWant: boolean;
  /** It is not hidden, taken off sale or over. */
  open: boolean;
  begun: boolean;
  left: number | null;
}

/** A column of a query on `items`. Null for one that has only its own price. */
export const offerFacts = sql<OfferFacts[] | null>`case when items.access = 'paid' then (
  select jsonb_agg(jsonb_build_object(
    'cents', o.price_cents,
    'pass', cardinality(o.item_ids) > 1,
    'payWhatYouWant', o.pay_what_you_want,
    'open', o.on_sale and o.presale_code is null and not o.for_followers
      and coalesce(o.on_sale_until > now(), true)
      and (cardinality(o.item_ids) = 1 or cardinality(o.item_ids) = (
        select count(*) from items i left join programs p on p.item_id = i.id
        where i.id = any(o.item_ids) and i.status = 'published' and i.access = 'paid'
          and coalesce(p.state not in ('cancelled', 'ended') and not p.held
            and p.tickets_left is distinct from 0, true))),
    'begun', coalesce(o.on_sale_from <= now(), true),
    'left', case when o.most is not null then greatest(0, o.most - coalesce((
      select sum(s.quantity) from stock_taken s where s.ref_id = o.id and s.kind = 'offer'), 0)) end))
  from offers o where o.item_ids @> array[items.id] and not o.removed) end`;

const UNTOUCHED: OfferFacts = {
  cents: null,
  pass: false,
  payWhatYouWant: false,
  open: true,
  begun: true,
  left: null,
};

export interface Selling {
  /** Absent where the item's own price is the whole truth, or nothing can be bought. */
  offered?: Offered;
  /** How many its open offers have left. Null for no limit. */
  left: number | null;
  /** Whether anything can be bought now. */
  buyable: boolean;
}

/** `own` is the item's price, if it can be paid. */
export function sellingOf(own: Price | null, stored: OfferFacts[] | null): Selling {
  if (!stored) return { left: null, buyable: own !== null };
  const all = stored.some(({ cents }) => cents === null) ? stored : [UNTOUCHED, ...stored];
  const open = all.filter((offer) => offer.open && (own !== null || offer.cents !== null));
  const unlimited = open.length === 0 || open.some(({ left }) => left === null);
  const left = unlimited ? null : open.reduce((sum, offer) => sum + (offer.left ?? 0), 0);
  const buyable = open.filter((offer) => offer.begun && offer.left !== 0);
  // A pass gives the price only of what is sold no other way.
  const singles = buyable.filter(({ pass }) => !pass);
  const shown = singles.length > 0 ? singles : buyable;
  const prices = shown.map(({ cents }) => cents ?? own?.cents ?? null);
  // Tokens cannot be compared with money, so a price in them stands as it is.
  if (shown.length === 0 || prices.includes(null)) return { left, buyable: shown.length > 0 };
  const cents = Math.min(...prices.map(Number));
  const from = new Set(prices).size > 1 || shown.some(({ payWhatYouWant }) => payWhatYouWant);
  return {
    left,
    buyable: true,
    ...((from || cents !== own?.cents) && { offered: { cents, from } }),
  };
}
