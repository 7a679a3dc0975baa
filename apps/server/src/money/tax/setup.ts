import type { Seller, TaxInfo } from '@houselights/contracts/tax';
import type { Db } from '../../platform/platform';
import { taxRates, taxSetup } from './tables';

export const sellerOf = (stored: Seller | null | undefined): Seller =>
  stored ?? { name: '', address: '', country: '', timeZone: '', vatNumber: '', note: '' };

export async function readSetup(db: Db): Promise<{ included: boolean; seller: Seller }> {
  const [row] = await db.select().from(taxSetup);
  return { included: row?.included ?? true, seller: sellerOf(row?.seller) };
}

export async function readTaxInfo(db: Db): Promise<TaxInfo> {
  const { included, seller } = await readSetup(db);
  return { kept: (await db.$count(taxRates)) > 0, included, country: seller.country || null };
}
