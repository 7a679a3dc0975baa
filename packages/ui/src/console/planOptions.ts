import { PLANS } from '@houselights/contracts/plans';

export const PLAN_OPTIONS = Object.values(PLANS).map(({ period, name, per }) => ({
  value: period,
  label: `${name} (${per.toLowerCase()})`,
}));
