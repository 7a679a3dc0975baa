/** Puts a sale or a refund into words, in the language in use. */
import { amountInWords } from '@houselights/contracts/amounts';
import { siteCurrency } from '@houselights/contracts/currency';
import { dateFormat, numberFormat } from '@houselights/contracts/formats';
import { t, voice } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';
import {
  formatInvoiced,
  formatTaxPercent,
  PPM_PER_PERCENT,
  type Seller,
} from '@houselights/contracts/tax';
import type { UserRow } from '../../accounts/users';
import { spoken, titleOf } from '../../platform/languages';
import { ASSET_OF, type LineRow, type OrderRow, type PostingRow } from '../checkout';
import type { Sheet } from './sheet';

/** What one line was paid, or got back (below zero). */
export type Figures = Pick<PostingRow, 'amount' | 'tax' | 'cents' | 'taxCents'> & { line: LineRow };

export interface Movement {
  kind: PostingRow['kind'];
  ref: string;
  at: Date;
  figures: Figures[];
}

export interface Sale {
  order: OrderRow;
  seller: Seller;
  buyer: Sheet['buyer'];
}

const total = (amounts: bigint[]): bigint => amounts.reduce((sum, one) => sum + one, 0n);
const inLines = (...lines: (string | null | undefined)[]): string =>
  lines.filter(Boolean).join('\n');
const percentOf = (ppm: number): string => formatTaxPercent(ppm / PPM_PER_PERCENT);

const regions = new Map<string, Intl.DisplayNames>();

function countryName(code: string | null): string | null {
  if (!code || !/^[A-Z]{2}$/.test(code)) return code;
  const { locale } = voice();
  const names = regions.get(locale) ?? new Intl.DisplayNames(locale, { type: 'region' });
  regions.set(locale, names);
  return names.of(code) ?? code;
}

const vatLine = (number: string | undefined): string | undefined =>
  number && t('VAT number: {number}', { number });

export type Billed = Pick<UserRow, 'addresses' | 'firstName' | 'lastName' | 'email' | 'language'>;

export function buyerOf({ business, country }: OrderRow, user: Billed): Sheet['buyer'] {
  const home = user.addresses;
  const isHome = home && (!country || country === home.billing_country);
  const town = [home?.billing_zip, home?.billing_city].filter(Boolean).join(' ');
  const address = business
    ? business.address
    : isHome && inLines(home.billing_address, town, home.billing_state);
  return {
    label: t('Buyer'),
    name: business?.name || `${user.firstName} ${user.lastName}`.trim() || user.email || '–',
    details: inLines(
      address || null,
      countryName(country ?? home?.billing_country ?? null),
      vatLine(business?.vatNumber),
    ),
  };
}

function settled({ kind, figures }: Movement, { method }: OrderRow, site: Site): string {
  const moved = total(figures.map((one) => one.amount));
  if (moved === 0n) return t('Nothing was due.');
  if (kind === 'reinstatement') return t('The bank has returned this amount after a dispute.');
  if (method === 'card') return kind === 'refund' ? t('Refunded to the card.') : t('Paid by card.');
  const amount = amountInWords(ASSET_OF[method], moved < 0n ? -moved : moved, site.tokenSymbol);
  return kind === 'refund'
    ? t('{amount} went back to the wallet.', { amount })
    : t('Paid with {amount}.', { amount });
}

export function wordSheet(
  { order, seller, buyer }: Sale,
  movement: Movement,
  site: Site,
  issuedAt: Date,
): Sheet {
  const { kind, figures } = movement;
  const currency = order.currency ?? siteCurrency();
  const hasWorth = figures.every(({ cents }) => cents !== null);
  const money = (amount: bigint): string =>
    hasWorth
      ? formatInvoiced(Number(amount), currency)
      : amountInWords(ASSET_OF[order.method], amount, site.tokenSymbol);
  const rows = figures.map(({ line, amount, tax, cents, taxCents }) => ({
    line,
    gross: hasWorth ? BigInt(cents ?? 0) : amount,
    tax: hasWorth ? BigInt(taxCents ?? 0) : tax,
    ppm: order.reverseCharge ? null : line.taxRatePpm,
  }));
  const rates = [...new Set(rows.flatMap(({ ppm }) => ppm ?? []))].sort((a, b) => b - a);
  const sumsAt = (rate: number): Sheet['sums'] => {
    const taxed = rows.filter(({ ppm }) => ppm === rate);
    const net = money(total(taxed.map(({ gross, tax }) => gross - tax)));
    const label = t('Tax at {percent} on {net}', { percent: percentOf(rate), net });
    return [[label, money(total(taxed.map(({ tax }) => tax)))]];
  };
  const day = dateFormat({ dateStyle: 'long', timeZone: seller.timeZone || 'UTC' });
  const discount = kind === 'payment' && order.discountCents > 0 && order.discountCode;

  return {
    language: voice().language,
    direction: voice().direction,
    title: kind === 'refund' ? t('Credit note') : t('Invoice'),
    numberLabel: t('Number', { context: 'of an invoice' }),
    correctedLabel: t('Corrects invoice'),
    facts: [
      [t('Date of issue'), day.format(issuedAt)],
      [kind === 'refund' ? t('Date of refund') : t('Date of sale'), day.format(movement.at)],
      [t('Order reference'), order.id],
    ],
    seller: {
      label: t('Seller'),
      name: seller.name || site.name,
      details: inLines(seller.address, countryName(seller.country), vatLine(seller.vatNumber)),
    },
    buyer,
    columns: [
      t('Description'),
      t('Quantity'),
      t('Net', { context: 'before tax' }),
      t('Tax rate'),
      t('Tax'),
      t('Total'),
    ],
    rows: rows.map(({ line, gross, tax, ppm }, index) => [
      inLines(spoken(titleOf(line)), line.size && t('Size {size}', { size: line.size })),
      // A part of a line's price is no number of things.
      [line.amount, -line.amount].includes(figures[index]?.amount ?? 0n)
        ? numberFormat().format(line.quantity)
        : '–',
      money(gross - tax),
      ppm === null ? '–' : percentOf(ppm),
      ppm === null ? '–' : money(tax),
      money(gross),
    ]),
    sums: [
      [
        t('Net', { context: 'before tax' }),
        money(total(rows.map(({ gross, tax }) => gross - tax))),
      ],
      ...rates.flatMap(sumsAt),
    ],
    total: [t('Total'), money(total(rows.map(({ gross }) => gross)))],
    notes: [
      discount &&
        t('These prices are after a discount of {amount}, with the code {code}.', {
          amount: formatInvoiced(order.discountCents, currency),
          code: discount,
        }),
      order.reverseCharge && t('Reverse charge: the buyer accounts for the VAT.'),
      settled(movement, order, site),
    ].flatMap((note) => note || []),
    footer: seller.note,
  };
}
