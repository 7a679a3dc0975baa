import { t } from '@houselights/contracts/i18n';
import { PLAN_PERIODS, planOf, type PlanPeriod } from '@houselights/contracts/plans';
import type { Site } from '@houselights/contracts/site';

export const planOptions = (site: Site): { value: PlanPeriod; label: string }[] =>
  PLAN_PERIODS.map((value) => {
    const { name, months } = planOf(site, value);
    const label = t(
      '{months, plural, =1 {{name} (month)} =12 {{name} (year)} other {{name} (# months)}}',
      { name, months },
    );
    return { value, label };
  });
