import type { AnswerData } from '@houselights/contracts/answers';
import type { Instant, KeptDraft, Loadable } from '@houselights/contracts/api';
import type { PaymentMethod, PaymentOptions } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { planFor, planOf, type PlanPeriod, type PlanStatus } from '@houselights/contracts/plans';
import type { Site } from '@houselights/contracts/site';
import { useData } from '../../runtime/resources';
import { usePayment, type Counter, type Means } from '../checkout';
import type { FormBinding } from '../../runtime/forms';
import { useUser } from '../../accounts/session';
import { useFeature, useSend } from '../../runtime/store';
import {
  cancellationAsked,
  cancellationConfirmed,
  subscriptionFeature,
  type CancelStep,
} from './sagas';

interface Plans
  extends Means, FormBinding<{ period: PlanPeriod; method: PaymentMethod; consent?: boolean }> {
  subscription: Loadable<PlanStatus | null>;
  extras: PaymentOptions['planExtras'];
  draft?: KeptDraft;
  onRetry(): void;
  onCancel(): void;
}

export function usePlans(counter: Counter, site: Pick<Site, 'plans'> = {}): Plans {
  const { means, submission, draft, ask } = usePayment(counter, null, 'plan');
  const user = useUser();
  const send = useSend(subscriptionFeature);
  const { value: own, onRetry } = useData<AnswerData<'planStatus'>>(user && '/api/subscription');
  const status = own.status === 'ready' ? own.data : null;
  return {
    ...means,
    draft,
    onRetry,
    subscription: user ? own : { status: 'ready', data: null },
    extras: counter.payments.planExtras,
    submission: submission.status === 'succeeded' ? welcomeTo(site, status) : submission,
    onCancel: () => send(cancellationAsked()),
    onSubmit: ({ period, method, consent }) =>
      ask({
        method,
        ...(consent && { details: { consent } }),
        sale: {
          url: '/api/subscription',
          names: { period },
          recurring: planFor(site, period, status).per,
        },
      }),
  };
}

function welcomeTo(site: Pick<Site, 'plans'>, own: PlanStatus | null): Plans['submission'] {
  const period = own?.renewal?.period;
  if (!period || own.renewalFailed) return { status: 'idle' };
  const planName = planOf(site, period).name;
  const message =
    own.period === period
      ? t('You’re on the {planName} plan.', { planName })
      : t('{planName} follows your gift.', { planName });
  return { status: 'succeeded', message };
}

export function useCancellation(): {
  step: CancelStep;
  accessEnds: Instant | null;
  onConfirm(): void;
} {
  const [step, send] = useFeature(subscriptionFeature);
  const accessEnds = useUser()?.subscriptionDateEnd ?? null;
  return { step, accessEnds, onConfirm: () => send(cancellationConfirmed()) };
}
