import type { PostageRate } from '@houselights/contracts/offers';
import type { Db } from '../../platform/platform';
import { postageRates } from './tables';

export const readPostage = (db: Db): Promise<PostageRate[]> =>
  db.select().from(postageRates).orderBy(postageRates.country);
