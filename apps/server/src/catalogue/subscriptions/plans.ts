import { roundSum } from '@houselights/contracts/charges';
import { planOf, type PlanChoices, type PlanPeriod } from '@houselights/contracts/plans';
import type { Site } from '@houselights/contracts/site';
import type { Db } from '../../platform/platform';
import { plans } from './tables';

/** Undefined while none has been saved, and the usual prices suit the currency. */
export async function readPlans(db: Db): Promise<Site['plans']> {
  const saved = await db.select().from(plans);
  if (saved.length === 0 && roundSum(100) === 100) return undefined;
  const choicesOf = (period: PlanPeriod): PlanChoices => {
    const usual = planOf({}, period);
    const { name, months, priceCents, trialDays, retired, mayHost } = saved.find(
      (row) => row.period === period,
    ) ?? { ...usual, priceCents: roundSum(usual.priceCents) };
    return { name, months, priceCents, trialDays, retired, mayHost };
  };
  return { Month: choicesOf('Month'), Season: choicesOf('Season'), Year: choicesOf('Year') };
}
