import type { Loadable } from '@houselights/contracts/api';
import type { PaymentMethod } from '@houselights/contracts/checkout';
import {
  PLAN_PERIODS,
  PLANS,
  type PlanPeriod,
  type PlanStatus,
} from '@houselights/contracts/plans';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import type { Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { RadioGroup } from '../../forms/RadioGroup/RadioGroup';
import { PlanCard } from '../../plans/PlanCard/PlanCard';
import { FailedState, LocalTime, Notice, Page, Skeleton, Stack, Text } from '../../primitives';
import { up, useDisplay, useSite } from '../../theme';
import { estimateUnits } from '../payment/AmountField';
import { Shortfall } from '../payment/Shortfall';
import { methodOptions, shortfall, type Means } from '../payment/methods';

const Cards = styled('div')({
  display: 'grid',
  gap: 16,
  [up.lg]: { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: 20 },
});

export interface UpgradeScreenProps
  extends Means, Submits<{ period: PlanPeriod; method: PaymentMethod }> {
  /** The viewer's subscription; null for a guest. */
  subscription: Loadable<PlanStatus | null>;
  /** Fetches it again. */
  onRetry: () => void;
  /** The operator's extra benefits for each plan. */
  extras?: Partial<Record<PlanPeriod, string[]>>;
  /** Starts cancelling. */
  onCancel: () => void;
}

/** The `/upgrade` page. Choosing a plan submits it with the chosen method. */
export function UpgradeScreen(props: UpgradeScreenProps): ReactNode {
  const { subscription, onRetry, extras, submission, onSubmit, onCancel } = props;
  const { tokenSymbol } = useSite();
  const { prices } = useDisplay();
  const [method, setMethod] = useState<PaymentMethod>('tokens');
  const [chosen, setChosen] = useState<PlanPeriod | null>(null);
  const own = subscription.status === 'ready' ? subscription.data : null;
  const busy = submission.status === 'busy';
  // With paid time left, a new plan is not charged yet.
  const missing = (period: PlanPeriod): bigint =>
    method === 'tokens' && !own?.dateEnd
      ? shortfall(props, estimateUnits(PLANS[period].priceCents, prices?.tokenUsd))
      : 0n;
  const standing = (period: PlanPeriod) => {
    if (own?.period !== period) return undefined;
    if (own.canceled) return 'cancelled';
    return own.renewsBy ? 'current' : 'gift';
  };
  const choose = (period: PlanPeriod): void => {
    if (busy) return;
    setChosen(period);
    if (missing(period) === 0n) onSubmit({ period, method });
  };

  return (
    <Page
      width="medium"
      title="Choose your plan"
      lead="Every plan opens the whole house. Cancel whenever you like, and keep the time that you paid for."
    >
      {subscription.status === 'failed' ? (
        <FailedState message={subscription.message} onRetry={onRetry} />
      ) : (
        <Stack gap={6}>
          {own?.canceled && own.dateEnd && (
            <Notice>
              Your plan is cancelled. Its last day is <LocalTime instant={own.dateEnd} />.
            </Notice>
          )}
          {own?.renewalFailed && own.dateEnd && (
            <Notice tone="warning" title="Your plan could not be renewed">
              {own.renewsBy === 'card'
                ? 'Your card was declined'
                : `You have too little ${tokenSymbol}`}
              . We will keep trying until <LocalTime instant={own.dateEnd} />.
            </Notice>
          )}
          {chosen === null && <Outcome of={submission} />}
          <div style={{ maxWidth: 600 }}>
            <RadioGroup
              name="method"
              label="Pay with"
              optionWidth={240}
              options={methodOptions(props, tokenSymbol)}
              value={method}
              onChange={(value) => setMethod(value as PaymentMethod)}
            />
          </div>
          <Cards>
            {PLAN_PERIODS.map((period) =>
              subscription.status === 'loading' ? (
                <Skeleton key={period} shape="block" height={392} />
              ) : (
                <PlanCard
                  key={period}
                  plan={PLANS[period]}
                  extras={extras?.[period]}
                  standing={standing(period)}
                  until={own?.dateEnd}
                  busy={busy && chosen === period}
                  onChoose={() => choose(period)}
                  onCancel={onCancel}
                >
                  {chosen === period &&
                    (missing(period) > 0n ? (
                      <Shortfall missing={missing(period)} topUpHref={props.topUpHref} />
                    ) : (
                      <Outcome of={submission} />
                    ))}
                </PlanCard>
              ),
            )}
          </Cards>
          <Text variant="small" tone="muted">
            Plans renew by themselves: from your balance at that day’s {tokenSymbol} price
            {props.cardAvailable && ', or on your card in US dollars'}. A change of plan is first
            charged when your paid time ends.
          </Text>
        </Stack>
      )}
    </Page>
  );
}
