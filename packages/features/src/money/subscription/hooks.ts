import type { AnswerData } from '@houselights/contracts/answers';
import type { Instant, KeptDraft, Loadable } from '@houselights/contracts/api';
import type { PaymentMethod, PaymentOptions } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { PLANS, type PlanPeriod, type PlanStatus } from '@houselights/contracts/plans';
import { useData } from '../../runtime/resources';
import { usePayment, type Counter, type Means } from '../checkout';
import type { FormBinding } from '../../runtime/forms';
import { useSession } from '../../accounts/session';
import { useFeature, useSend } from '../../runtime/store';
import {
  cancellationAsked,
  cancellationConfirmed,
  subscriptionFeature,
  type CancelStep,
} from './sagas';

interface Plans extends Means, FormBinding<{ period: PlanPeriod; method: PaymentMethod }> {
  subscription: Loadable<PlanStatus | null>;
  extras: PaymentOptions['planExtras'];
  draft?: KeptDraft;
  onRetry(): void;
  onCancel(): void;
}

export function usePlans(counter: Counter): Plans {
  const { means, submission, draft, ask } = usePayment(counter, null, 'plan');
  const { user } = useSession();
  const send = useSend(subscriptionFeature);
  const { value: own, onRetry } = useData<AnswerData<'planStatus'>>(user && '/api/subscription');
  return {
    ...means,
    draft,
    onRetry,
    subscription: user ? own : { status: 'ready', data: null },
    extras: counter.payments.planExtras,
    submission:
      submission.status === 'succeeded'
        ? welcomeTo(own.status === 'ready' ? own.data : null)
        : submission,
    onCancel: () => send(cancellationAsked()),
    onSubmit: ({ period, method }) =>
      ask({
        method,
        sale: { url: '/api/subscription', names: { period }, recurring: PLANS[period].per },
      }),
  };
}

function welcomeTo(own: PlanStatus | null): Plans['submission'] {
  const period = own?.renewal?.period;
  if (!period || own.renewalFailed) return { status: 'idle' };
  const planName = PLANS[period].name;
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
  const accessEnds = useSession().user?.subscriptionDateEnd ?? null;
  return { step, accessEnds, onConfirm: () => send(cancellationConfirmed()) };
}
