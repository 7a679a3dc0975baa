import { ELSEWHERE } from '@houselights/contracts/tax';
import { eq, sql } from 'drizzle-orm';
import { prepared, type Db, type Slots } from '../../platform/platform';
import { taxRates, taxSetup } from './tables';
import { isInEu, isVatNumberOf } from './vatNumbers';

const MILLION = 1_000_000n;

export interface TaxRule {
  /** In millionths. Zero under reverse charge. */
  ratePpm: number;
  included: boolean;
  reverseCharge: boolean;
  /** Whose rate it is: the buyer's country, or the seller's when that is not known. */
  country?: string | null;
  /** Under reverse charge, the rate that the price includes and the business does not pay. */
  waivedPpm?: number;
}

export interface Taxed {
  country: string | null | undefined;
  /** Postage is taxed as the parcel is. */
  goods: 'digital' | 'physical' | 'postage' | 'untaxed';
  /** As `readBuyer` gave it. */
  vatNumber?: string | null;
}

/** With no rate for the country this finds another's, which says only that tax is kept. */
const readRate = prepared((db, { country }: Slots<{ country: string | null }>) => {
  const wanted = sql`coalesce(${country}::text, ${taxSetup.seller} ->> 'country')`;
  return db
    .select({ rate: taxRates, included: taxSetup.included, seller: taxSetup.seller })
    .from(taxRates)
    .leftJoin(taxSetup, eq(taxSetup.id, true))
    .orderBy(
      sql`case ${taxRates.country} when ${wanted} then 0 when ${ELSEWHERE} then 1 else 2 end`,
    )
    .limit(1);
});

/** Null where no tax applies. One query. */
export async function taxRuleFor(db: Db, taxed: Taxed): Promise<TaxRule | null> {
  if (taxed.goods === 'untaxed') return null;
  const [found] = await readRate(db, { country: taxed.country || null });
  if (!found) return null;

  const { rate, seller } = found;
  const included = found.included ?? true;
  const country = taxed.country || seller?.country || null;
  const applies = rate.country === country || rate.country === ELSEWHERE;
  const ratePpm = taxed.goods === 'digital' ? rate.digitalPpm : rate.physicalPpm;
  const crossesEuBorder =
    country && seller && country !== seller.country && isInEu(country) && isInEu(seller.country);
  if (crossesEuBorder && seller.vatNumber && isVatNumberOf(taxed.vatNumber ?? '', country)) {
    return { ratePpm: 0, included, reverseCharge: true, country, waivedPpm: applies ? ratePpm : 0 };
  }
  return applies ? { ratePpm, included, reverseCharge: false, country } : null;
}

/** Halves round up. */
const rounded = (above: bigint, below: bigint): bigint => (2n * above + below) / (2n * below);

const taxInside = (gross: bigint, ppm: number): bigint =>
  rounded(gross * BigInt(ppm), MILLION + BigInt(ppm));

/** What is paid for a price, and how much of that is tax, in the price's own whole units. */
export function applyTax(price: bigint, rule: TaxRule | null): { gross: bigint; tax: bigint } {
  if (!rule) return { gross: price, tax: 0n };
  if (rule.included) {
    const gross = price - taxInside(price, rule.waivedPpm ?? 0);
    return { gross, tax: taxInside(gross, rule.ratePpm) };
  }
  const tax = rounded(price * BigInt(rule.ratePpm), MILLION);
  return { gross: price + tax, tax };
}
