import { t } from '@houselights/contracts/i18n';
import { postageTo, type PostageRate } from '@houselights/contracts/offers';
import { refuse } from '../../platform/http';
import type { Db } from '../../platform/platform';
import { postageRates } from './tables';

export const readPostage = (db: Db): Promise<PostageRate[]> =>
  db.select().from(postageRates).orderBy(postageRates.country);

/** Nothing until the country is known. */
export async function postageFor(db: Db, country: string | undefined): Promise<number> {
  const cents = country ? postageTo(await readPostage(db), country) : 0;
  if (cents !== null) return cents;
  const message = t('Parcels are not sent to that country.');
  throw refuse.conflict(message, { shipTo: message, shipping_country: message });
}
