import type { Loadable } from '@houselights/contracts/api';
import type { PaymentMethod, Quote } from '@houselights/contracts/checkout';
import { PLAN_PERIODS, planOf, type PlanPeriod } from '@houselights/contracts/plans';
import type { Site } from '@houselights/contracts/site';
import { useState } from 'react';
import type { FormBinding } from '../../runtime/forms';
import { usePayment, type Counter, type Means } from './usePayment';
import { requoteAsked } from './slice';

interface PlanGift
  extends Means, FormBinding<{ method: PaymentMethod; consent?: boolean | undefined }> {
  period: PlanPeriod | null;
  onPeriod(period: PlanPeriod): void;
  quote: Loadable<Quote>;
  onRequote(): void;
}

export function usePlanGift(counter: Counter, site: Pick<Site, 'plans'>): PlanGift {
  const [chosen, onPeriod] = useState<PlanPeriod | null>(null);
  const period = chosen ?? PLAN_PERIODS.find((one) => !planOf(site, one).retired) ?? null;
  const sale = { url: '/api/gifts/plan', names: { period } };
  const { means, quote, submission, ask, send } = usePayment(counter, period && sale, 'planGift');
  return {
    ...means,
    period,
    onPeriod,
    quote,
    submission,
    onRequote: () => send(requoteAsked()),
    onSubmit: ({ method, consent }) => ask({ sale, method, details: consent ? { consent } : {} }),
  };
}
