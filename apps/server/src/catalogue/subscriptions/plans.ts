import { planOf, type PlanChoices, type PlanPeriod } from '@houselights/contracts/plans';
import type { Site } from '@houselights/contracts/site';
import type { Db } from '../../platform/platform';
import { plans } from './tables';

/** Undefined while none has been saved. */
export async function readPlans(db: Db): Promise<Site['plans']> {
  const saved = await db.select().from(plans);
  if (saved.length === 0) return undefined;
  const choicesOf = (period: PlanPeriod): PlanChoices => {
    const { name, months, priceCents, trialDays, retired, mayHost } =
      saved.find((row) => row.period === period) ?? planOf({}, period);
    return { name, months, priceCents, trialDays, retired, mayHost };
  };
  return { Month: choicesOf('Month'), Season: choicesOf('Season'), Year: choicesOf('Year') };
}
