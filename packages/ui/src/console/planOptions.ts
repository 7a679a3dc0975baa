import { t } from '@houselights/contracts/i18n';
import { PLANS, type PlanPeriod } from '@houselights/contracts/plans';

export const planOptions = (): { value: PlanPeriod; label: string }[] =>
  Object.values(PLANS).map(({ period, name, months }) => ({
    value: period,
    label: t(
      '{months, plural, =1 {{name} (month)} =12 {{name} (year)} other {{name} (# months)}}',
      { name, months },
    ),
  }));
