import {
  DISCOUNT_STATES,
  OFFER_STATES,
  type Discount,
  type ManagedOffer,
  type NamedOffer,
  type OfferItem,
  type OfferTerms,
  type PostageRate,
  type SaleOffer,
} from '../offers';
import { image, sizes } from './items';
import {
  choice,
  data,
  flag,
  instant,
  list,
  model,
  nullable,
  optional,
  page,
  text,
  whole,
  type Fields,
} from './kit';

const offerItem = model<OfferItem>('OfferItem', {
  _id: text,
  kind: choice('program', 'video', 'channel', 'venue', 'clothes'),
  title: text,
  artwork: nullable(image),
  startsAt: optional(instant),
  timezone: optional(text),
  physical: flag,
  sizes: optional(sizes),
});

const shared = {
  name: text,
  description: text,
  priceCents: nullable(whole),
  payWhatYouWant: flag,
  maxPerOrder: whole,
  onSaleFrom: nullable(instant),
  onSaleUntil: nullable(instant),
  accessHours: nullable(whole),
};

const forSale = {
  ...shared,
  _id: text,
  priceCoins: nullable(whole),
  left: nullable(whole),
  state: choice(...OFFER_STATES),
  isDefault: flag,
  hidden: flag,
  items: list(offerItem),
} satisfies Fields<SaleOffer>;

const sale = model<SaleOffer>('SaleOffer', forSale);
const managed = model<ManagedOffer>('ManagedOffer', {
  ...forSale,
  terms: model<OfferTerms>('OfferTerms', {
    ...shared,
    limit: nullable(whole),
    onSale: flag,
    presaleCode: nullable(text),
    forFollowers: flag,
  }),
  sold: whole,
  held: whole,
  problem: nullable(text),
});
const named = model<NamedOffer>('NamedOffer', { _id: text, title: text });
const oneDiscount = model<Discount>('Discount', {
  _id: text,
  code: text,
  percent: nullable(whole),
  cents: nullable(whole),
  offers: list(named),
  maxUses: nullable(whole),
  startsAt: nullable(instant),
  endsAt: nullable(instant),
  uses: whole,
  state: choice(...DISCOUNT_STATES),
});

export const saleOffer = data(sale);
export const saleOffers = data(list(sale));
export const managedOffer = data(managed);
export const managedOffers = data(list(managed));
export const namedOffers = data(list(named));
export const discount = data(oneDiscount);
export const discountPage = page(oneDiscount);
export const postageRates = data(
  list(model<PostageRate>('PostageRate', { country: text, cents: nullable(whole) })),
);
