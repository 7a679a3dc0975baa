/** What the picker's form holds, and what that comes to. */
import type { KeptDraft, Submission } from '@houselights/contracts/api';
import type { PaymentMethod, Purchasable, PurchaseChoices } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import type { OfferItem, SaleOffer } from '@houselights/contracts/offers';
import {
  ADDRESS_PARTS,
  addressRules,
  type AddressValues,
} from '@houselights/contracts/schemas/billing';
import { email, price, text } from '@houselights/contracts/schemas/fields';
import { TICKET_PRICE_RANGE } from '@houselights/contracts/schemas/hosting';
import { recipientName } from '@houselights/contracts/schemas/purchase';
import { readPrice } from '@houselights/contracts/schemas/typed';
import type { Site } from '@houselights/contracts/site';
import { lazy, object, string, type Schema } from 'yup';
import { consentRule } from '../CheckoutTerms/CheckoutTerms';

export interface PickerValues extends AddressValues<'shipping'> {
  /** Empty until the buyer picks one. */
  offerId: string;
  quantity: number;
  gift: boolean;
  /** As typed. Empty for the least that may be paid. */
  amount: string;
  email: string;
  method: PaymentMethod;
  consent: boolean;
  shipping_name: string;
  size: string;
  /** A bundle has one for each garment. */
  [size: `size_${string}`]: string;
}

/** An item at its own price, for a caller that lists no offers. */
export function ownOffer(item: Purchasable): SaleOffer {
  const { _id, kind, title, artwork } = item;
  const sizes = item.kind === 'clothes' && item.physical ? item.sizes : undefined;
  return {
    _id,
    name: '',
    description: '',
    priceCents: item.price?.cents ?? null,
    priceCoins: item.price?.coins ?? null,
    left: null,
    state: 'onSale',
    isDefault: true,
    payWhatYouWant: false,
    onSaleFrom: null,
    onSaleUntil: null,
    accessHours: null,
    maxPerOrder: 1,
    hidden: false,
    items: [{ _id, kind, title, artwork, physical: sizes !== undefined, sizes }],
  };
}

/** The one that was asked for while it can be had; else one that was unlocked, or the cheapest tier. */
export function offerFor(offers: SaleOffer[], wantedId: string | null): SaleOffer | undefined {
  const open = offers.filter(({ state }) => state === 'onSale');
  const cost = ({ priceCents }: SaleOffer): number => priceCents ?? 0;
  return (
    open.find(({ _id }) => _id === wantedId) ??
    open.find(({ hidden }) => hidden) ??
    open
      .filter(({ items, accessHours }) => items.length === 1 && !accessHours)
      .sort((a, b) => cost(a) - cost(b))[0] ??
    open[0]
  );
}

export const garmentsOf = ({ items }: SaleOffer): OfferItem[] =>
  items.filter(({ physical }) => physical);

export const sizeField = ({ items }: SaleOffer, { _id }: OfferItem): 'size' | `size_${string}` =>
  items.length === 1 ? 'size' : `size_${_id}`;

export const mostOf = ({ maxPerOrder, left }: SaleOffer): number =>
  Math.max(1, Math.min(maxPerOrder, left ?? Infinity));

/** A parcel goes where its address says, so only what is watched is sent on as a gift. */
export const isGiftable = ({ items }: SaleOffer): boolean =>
  items.some(({ physical }) => !physical);

/** Leaves out whatever is as usual. */
export function choicesOf(offer: SaleOffer, values: PickerValues): PurchaseChoices {
  const quantity = Math.min(values.quantity, mostOf(offer));
  const typed = readPrice(values.amount);
  const cents = 'cents' in typed && offer.payWhatYouWant ? typed.cents : 0;
  const garments = garmentsOf(offer);
  const sizes = garments.map((one) => [one._id, values[sizeField(offer, one)]] as const);
  const isSized = offer.items.length > 1 && sizes.length > 0 && sizes.every(([, size]) => size);
  return {
    ...(!offer.isDefault && { offerId: offer._id }),
    ...(quantity > 1 && { quantity }),
    ...(values.gift && isGiftable(offer) && { gift: true }),
    ...(cents > (offer.priceCents ?? 0) &&
      cents <= TICKET_PRICE_RANGE.maxCents && { payCents: cents }),
    ...(isSized && { sizes: Object.fromEntries(sizes) as Record<string, string> }),
    ...(garments.length > 0 && { shipTo: values.shipping_country }),
  };
}

function rulesFor(offer: SaleOffer | undefined, values: PickerValues): Record<string, Schema> {
  if (!offer) return {};
  const garments = garmentsOf(offer);
  const size = text({
    label: () => t('Size', { context: 'of clothes' }),
    required: () => t('Choose a size.'),
  });
  const range = { minCents: offer.priceCents ?? 0, maxCents: TICKET_PRICE_RANGE.maxCents };
  return {
    ...(offer.payWhatYouWant &&
      values.amount.trim() && { amount: price(() => t('Your price'), range) }),
    ...(garments.length > 0 && { ...addressRules('shipping'), shipping_name: recipientName() }),
    ...Object.fromEntries(garments.map((one) => [sizeField(offer, one), size])),
  };
}

/** The rules follow the chosen offer. What they do not name is left out of the submitted values. */
export function pickerSchema(
  site: Site,
  chosen: (values: PickerValues) => SaleOffer | undefined,
  asksEmail: boolean,
): Schema<PickerValues> {
  return lazy((values: PickerValues) =>
    object({
      offerId: string(),
      method: string(),
      consent: consentRule(site),
      ...(asksEmail && { email: email() }),
      ...rulesFor(chosen(values), values),
    }),
  ) as unknown as Schema<PickerValues>;
}

/** A consent is given anew each time. */
export const withoutConsent = (draft: KeptDraft): KeptDraft => ({
  values: draft.values,
  onChange(values) {
    const { consent: _, ...rest } = values ?? {};
    draft.onChange(Object.keys(rest).length > 0 ? rest : null);
  },
});

export function shipmentOf(
  offer: SaleOffer,
  values: PickerValues,
): (AddressValues<'shipping'> & { size: string; shipping_name: string }) | null {
  const [garment] = garmentsOf(offer);
  if (!garment) return null;
  const parts = ADDRESS_PARTS.map((part) => [`shipping_${part}`, values[`shipping_${part}`]]);
  const address = Object.fromEntries(parts) as AddressValues<'shipping'>;
  return {
    ...address,
    shipping_name: values.shipping_name,
    size: values[sizeField(offer, garment)] ?? '',
  };
}

/** A refusal of a field that has no place for one is shown by the button. */
export function shownOf(submission: Submission, { pages }: Site): Submission {
  if (submission.status !== 'failed' || !submission.fields) return submission;
  const isShown = (name: string): boolean =>
    name === 'consent' ? Boolean(pages?.consent) : /^(email|shipping_)/.test(name);
  const fields = Object.entries(submission.fields).filter(([name]) => isShown(name));
  return { ...submission, fields: Object.fromEntries(fields) };
}
