import type { Loadable } from '@houselights/contracts/api';
import type { PaymentMethod } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import {
  bringsHosting,
  PLAN_PERIODS,
  planFor,
  type Plan,
  type PlanPeriod,
  type PlanStatus,
  type Renewal,
} from '@houselights/contracts/plans';
import { styled } from '@mui/material/styles';
import { Gem, Gift } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Drafts, Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { RadioGroup } from '../../forms/RadioGroup/RadioGroup';
import { PlanCard } from '../../plans/PlanCard/PlanCard';
import {
  Button,
  EmptyState,
  FailedState,
  LocalTime,
  Page,
  Skeleton,
  Stack,
} from '../../primitives';
import { up, useDisplay, useSite } from '../../theme';
import { rich } from '../../theme/rich';
import { BuyerFields } from '../BuyerFields/BuyerFields';
import { CheckoutTerms, consentNeeded } from '../CheckoutTerms/CheckoutTerms';
import { estimateUnits } from '../payment/AmountField';
import { Shortfall } from '../payment/Shortfall';
import { cardOption, firstMethod, methodOptions, shortfall, type Means } from '../payment/methods';
import { PlanNotices, PlanTerms, PriceNote } from './PlanNotices';

const Cards = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 16,
  [up.lg]: { gridTemplateColumns: 'repeat(auto-fit, minmax(17rem, 1fr))', gap: 20 },
  '& > :only-child': { maxWidth: '37.5rem' },
});

export interface UpgradeScreenProps
  extends Drafts, Means, Submits<{ period: PlanPeriod; method: PaymentMethod; consent?: boolean }> {
  /** The viewer's subscription; null for a guest. */
  subscription: Loadable<PlanStatus | null>;
  /** Fetches it again. */
  onRetry: () => void;
  /** The operator's extra benefits for each plan. */
  extras?: Partial<Record<PlanPeriod, string[]>>;
  /** Starts cancelling. */
  onCancel: () => void;
}

/** A caller may leave `renewal` out, and then the plan renews as it is, when it ends. */
function renewalOf(own: PlanStatus | null): Renewal | null {
  if (!own?.period || !own.renewsBy || !own.dateEnd) return null;
  const { period, renewsBy: method, dateEnd: at, renewalFailed } = own;
  const cause = method === 'card' ? 'card' : 'balance';
  return own.renewal ?? { period, method, at, problem: renewalFailed ? cause : null };
}

/** The `/upgrade` page. Choosing a plan submits it with the chosen method. */
export function UpgradeScreen(props: UpgradeScreenProps): ReactNode {
  const { subscription, onRetry, extras, submission, onSubmit, onCancel } = props;
  const site = useSite();
  const { tokenSymbol, tokens = true } = site;
  const terms = useRef<HTMLDivElement>(null);
  const [consent, setConsent] = useState<'none' | 'missed' | 'given'>('none');
  const { prices } = useDisplay();
  const [pressed, setPressed] = useState<PaymentMethod | null>(null);
  const picked =
    pressed ?? (props.cardAvailable && props.draft?.values?.method === 'card' ? 'card' : null);
  // With no period, it was asked for in a notice, and is answered there.
  const [asked, setAsked] = useState<{ period: PlanPeriod | null; method: PaymentMethod } | null>(
    null,
  );
  const own = subscription.status === 'ready' ? subscription.data : null;
  const renewal = renewalOf(own);
  // With no market price there is no number of tokens to charge.
  const tokensWork = tokens && (prices !== null || !props.cardAvailable);
  const usual = props.cardAvailable && renewal ? renewal.method : firstMethod(props);
  const method = tokensWork ? (picked ?? usual) : 'card';
  const busy = submission.status === 'busy';
  // With paid time left, a new plan is not charged yet.
  const dueNow = !own?.dateEnd || own.overdue === true;
  const planAt = (period: PlanPeriod): Required<Plan> => planFor(site, period, own);
  const isUpgrade = (period: PlanPeriod): boolean =>
    !dueNow &&
    Boolean(own.period && own.kept?.period !== period && bringsHosting(site, own.period, period));
  const missing = (period: PlanPeriod, by: PaymentMethod): bigint =>
    by === 'tokens' && (dueNow || isUpgrade(period)) && planAt(period).trialDays === 0
      ? shortfall(props, estimateUnits(planAt(period).priceCents, prices?.tokenUsd))
      : 0n;
  const standing = (period: PlanPeriod) => {
    if (renewal?.period === period && renewal.problem) return 'unpaid';
    if (renewal?.period === period) return own?.period === period ? 'current' : 'next';
    if (own?.period !== period) return undefined;
    return own.canceled && !own.gift ? 'cancelled' : 'gift';
  };
  const shown = PLAN_PERIODS.filter((period) => !planAt(period).retired || standing(period));
  // One button leads: resuming a plan, or else the cheapest way in. A plan that renews needs none.
  const leading = renewal ? null : (own?.period ?? shown[0]);
  const choose = (period: PlanPeriod, by: PaymentMethod, inNotice = false): void => {
    if (busy) return;
    if (site.pages?.consent && consent !== 'given') {
      setConsent('missed');
      return terms.current?.querySelector('input')?.focus();
    }
    setAsked({ period: inNotice ? null : period, method: by });
    if (missing(period, by) === 0n)
      onSubmit({ period, method: by, ...(consent === 'given' && { consent: true }) });
  };
  const answer = (period: PlanPeriod | undefined): ReactNode => {
    const short = asked && period ? missing(period, asked.method) : 0n;
    if (short === 0n) return <Outcome of={submission} />;
    return <Shortfall missing={short} topUpHref={props.topUpHref} />;
  };
  const noteOn = ({ method: by, at, problem }: Renewal): ReactNode => {
    const date = <LocalTime instant={at} />;
    if (own?.trial) return rich('Free until your first payment on {date}', { date });
    if (by === 'card') {
      return problem
        ? rich('Unpaid since {date}, by card', { date })
        : rich('Next payment {date}, by card', { date });
    }
    return problem
      ? rich('Unpaid since {date}, in {tokenSymbol}', { date, tokenSymbol })
      : rich('Next payment {date}, in {tokenSymbol}', { date, tokenSymbol });
  };
  const switches = ({ period, method: by }: Renewal): ReactNode => (
    <Stack direction="row" gap={2} justify="center" style={{ flexWrap: 'wrap' }}>
      {props.cardAvailable && (
        <Button
          size="small"
          variant="secondary"
          disabled={busy}
          onClick={() => choose(period, 'card')}
        >
          {by === 'card' ? t('Change card') : t('Switch to card')}
        </Button>
      )}
      {by === 'card' && tokensWork && (
        <Button
          size="small"
          variant="secondary"
          disabled={busy}
          onClick={() => choose(period, 'tokens')}
        >
          {t('Switch to {tokenSymbol}', { tokenSymbol })}
        </Button>
      )}
    </Stack>
  );
  const canSwitch =
    !dueNow && !renewal?.problem && (props.cardAvailable || renewal?.method === 'card');

  return (
    <Page
      width="medium"
      title={t('Choose your plan')}
      lead={
        PLAN_PERIODS.every((period) => planAt(period).mayHost)
          ? t(
              'Every plan opens the whole house. Cancel whenever you like, and keep the time that you paid for.',
            )
          : t('Cancel whenever you like, and keep the time that you paid for.')
      }
    >
      {subscription.status === 'failed' ? (
        <FailedState message={subscription.message} onRetry={onRetry} />
      ) : subscription.status === 'ready' && shown.length === 0 ? (
        <EmptyState
          level={2}
          icon={<Gem />}
          title={t('No plan is on offer')}
          action={<Button href="/">{t('Back to the show')}</Button>}
        />
      ) : (
        <Stack gap={6}>
          {own && (
            <PlanNotices
              own={own}
              renewal={renewal}
              means={props}
              busy={busy}
              onPay={(by) => renewal && choose(renewal.period, by, true)}
            />
          )}
          {!asked?.period && answer(renewal?.period)}
          {tokens && (
            <div style={{ maxWidth: '37.5rem' }}>
              <RadioGroup
                name="method"
                label={t('Pay with')}
                optionWidth={240}
                options={tokensWork ? methodOptions(props, tokenSymbol) : [cardOption()]}
                value={method}
                onChange={(value) => {
                  setPressed(value as PaymentMethod);
                  props.draft?.onChange({ method: value });
                  setAsked((was) => was && { ...was, method: value as PaymentMethod });
                }}
              />
            </div>
          )}
          {props.buyer && (
            <div style={{ maxWidth: '37.5rem' }}>
              <BuyerFields {...props.buyer} />
            </div>
          )}
          {site.pages && (site.pages.consent || site.pages.checkout.length > 0) && (
            <div ref={terms} style={{ maxWidth: '37.5rem' }}>
              <CheckoutTerms
                box={{
                  checked: consent === 'given',
                  error: consent === 'missed' ? consentNeeded() : undefined,
                  onChange: (given) => setConsent(given ? 'given' : 'none'),
                }}
              />
            </div>
          )}
          <Cards>
            {shown.map((period) =>
              subscription.status === 'loading' ? (
                <Skeleton key={period} shape="block" height={392} />
              ) : (
                <PlanCard
                  key={period}
                  plan={planAt(period)}
                  extras={extras?.[period]}
                  standing={standing(period)}
                  until={own?.dateEnd}
                  note={renewal?.period === period ? noteOn(renewal) : undefined}
                  quiet={period !== leading}
                  busy={busy && asked?.period === period}
                  onChoose={planAt(period).retired ? undefined : () => choose(period, method)}
                  onCancel={onCancel}
                >
                  {own && <PriceNote plan={planAt(period)} upgrade={isUpgrade(period)} />}
                  {asked?.period === period && answer(period)}
                  {renewal?.period === period && canSwitch && switches(renewal)}
                </PlanCard>
              ),
            )}
          </Cards>
          <div>
            <Button variant="secondary" icon={<Gift />} href="/upgrade/gift">
              {t('Give a plan')}
            </Button>
          </div>
          <PlanTerms
            own={own}
            upgrades={shown.some(isUpgrade)}
            cardAvailable={props.cardAvailable}
          />
        </Stack>
      )}
    </Page>
  );
}
