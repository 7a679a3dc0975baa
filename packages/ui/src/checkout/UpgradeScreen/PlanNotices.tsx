import type { Instant } from '@houselights/contracts/api';
import type { PaymentMethod } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import {
  CARD_WAIT_MAX_DAYS,
  PLAN_PERIODS,
  planFor,
  planOf,
  type Plan,
  type PlanStatus,
  type Renewal,
} from '@houselights/contracts/plans';
import type { ReactNode } from 'react';
import { billsDuringGift, cardWaitsUntil } from '../../plans/renewal';
import { Button, LocalTime, Notice, Stack, Text, useNow } from '../../primitives';
import { useDisplay, useSite } from '../../theme';
import { rich } from '../../theme/rich';
import { estimateUnits } from '../payment/AmountField';
import { shortfall, type Means } from '../payment/methods';
import { suggesting } from '../payment/Shortfall';

interface Remedies {
  means: Means;
  plan: Plan;
  renewal: Renewal;
  until: Instant;
  busy: boolean;
  /** Chooses the plan that renews once more, by that method. */
  onPay: (method: PaymentMethod) => void;
}

function RenewalFailed({ means, plan, renewal, until, busy, onPay }: Remedies): ReactNode {
  const { tokenSymbol, tokens = true } = useSite();
  const tokenUsd = useDisplay().prices?.tokenUsd;
  const { problem, method } = renewal;
  const missing = shortfall(means, estimateUnits(plan.priceCents, tokenUsd));
  const needsTopUp = tokens && missing > 0n && problem !== 'price';
  const cause = {
    card: t('Your card was declined.'),
    balance: t('You had too little {tokenSymbol}. We try again every hour.', { tokenSymbol }),
    price: t(
      'We have no current {tokenSymbol} price, so nothing was charged. The fault is ours, and the days until we have one are free. We try again every hour.',
      { tokenSymbol },
    ),
  }[problem ?? 'card'];
  const pay = (by: PaymentMethod, label: string): ReactNode => (
    <Button size="small" variant="secondary" disabled={busy} onClick={() => onPay(by)}>
      {label}
    </Button>
  );
  return (
    <Notice
      tone="warning"
      title={t('Your {planName} plan could not be renewed', { planName: plan.name })}
      action={
        <Stack direction="row" gap={2} style={{ flexWrap: 'wrap', marginTop: 8 }}>
          {needsTopUp && (
            <Button
              size="small"
              href={
                means.topUpHref ? suggesting(means.topUpHref, missing, tokenUsd) : '/redeemcode'
              }
            >
              {means.topUpHref ? t('Top up {tokenSymbol}', { tokenSymbol }) : t('Redeem a code')}
            </Button>
          )}
          {tokens &&
            pay(
              'tokens',
              method === 'tokens'
                ? t('Try again now')
                : t('Pay with {tokenSymbol}', { tokenSymbol }),
            )}
          {means.cardAvailable &&
            pay('card', method === 'card' ? t('Try a card again') : t('Pay by card'))}
        </Stack>
      }
    >
      {cause}{' '}
      {rich('You keep everything until {time}. If the plan is still unpaid then, it ends.', {
        time: <LocalTime instant={until} format="showtime" />,
      })}
    </Notice>
  );
}

/** Whatever the viewer should know of their own plan, with what they can do about it. */
export function PlanNotices({
  own,
  renewal,
  ...remedies
}: Pick<Remedies, 'means' | 'busy' | 'onPay'> & {
  own: PlanStatus;
  renewal: Renewal | null;
}): ReactNode {
  const { canceled, dateEnd, gift } = own;
  const site = useSite();
  const latest = cardWaitsUntil(dateEnd, useNow(60_000));
  if (!dateEnd) return null;
  if (canceled) {
    return (
      <Notice>
        {rich('Your plan is cancelled. Its last day is {date}.', {
          date: <LocalTime instant={dateEnd} />,
        })}
      </Notice>
    );
  }
  if (renewal?.problem)
    return (
      <RenewalFailed
        {...remedies}
        plan={planFor(site, renewal.period, own)}
        renewal={renewal}
        until={dateEnd}
      />
    );
  if (!renewal || !billsDuringGift(renewal, dateEnd)) return null;
  const canPutOff = remedies.means.cardAvailable && billsDuringGift(renewal, latest ?? dateEnd);
  return (
    <Notice
      title={
        gift
          ? t('Your card is still charged during your gift')
          : t('Your card is still charged during your paid time')
      }
      action={
        canPutOff && (
          <Button
            size="small"
            variant="secondary"
            disabled={remedies.busy}
            style={{ marginTop: 8 }}
            onClick={() => remedies.onPay('card')}
          >
            {t('Put off the next payment')}
          </Button>
        )
      }
    >
      {rich(
        'You have everything until {endDate}. Your card is next charged on {chargeDate}, and each payment adds its time to the end.',
        {
          endDate: <LocalTime instant={dateEnd} />,
          chargeDate: <LocalTime instant={renewal.at} />,
        },
      )}
      {canPutOff && (
        <>
          {' '}
          {latest
            ? rich('To put that off until {date}, confirm your card again, which costs nothing.', {
                date: <LocalTime instant={latest} />,
              })
            : t('To put that off, confirm your card again, which costs nothing.')}
        </>
      )}
    </Notice>
  );
}

/** What is unusual about a card's price for this member. */
export function PriceNote({ plan, upgrade }: { plan: Plan; upgrade: boolean }): ReactNode {
  const { priceCents, months, retired } = planOf(useSite(), plan.period);
  const kept =
    !plan.retired && (retired || priceCents !== plan.priceCents || months !== plan.months);
  return (
    (kept || upgrade) && (
      <Text variant="small" tone="muted" align="center">
        {upgrade
          ? t('It lets you host, so it is charged now. Its time is added after what you have left.')
          : t('You keep this price for as long as your plan runs.')}
      </Text>
    )
  );
}

/** The small print: how plans renew, and when one that is chosen now is charged. */
export function PlanTerms({
  own,
  upgrades,
  cardAvailable,
}: {
  own: PlanStatus | null;
  /** Whether some change on the page is charged at once. */
  upgrades: boolean;
  cardAvailable: boolean;
}): ReactNode {
  const site = useSite();
  const { tokenSymbol, tokens = true } = site;
  const latest = cardWaitsUntil(own?.dateEnd, useNow(60_000));
  const charged = (): ReactNode => {
    if (own?.overdue)
      return t('Your paid time is over, so a plan that you choose now is charged now.');
    if (PLAN_PERIODS.some((period) => planFor(site, period, own).trialDays > 0))
      return t(
        'A free trial is for your first plan only. Cancel before it ends, and you pay nothing.',
      );
    if (upgrades) return null;
    if (!latest || !cardAvailable)
      return t('A change of plan or method is never charged before your paid time ends.');
    if (!tokens) {
      return rich(
        'A card can wait only {days, plural, one {# day} other {# days}}, so one that you choose today is first charged on {date}, and each payment adds its time to the end.',
        { days: CARD_WAIT_MAX_DAYS, date: <LocalTime instant={latest} /> },
      );
    }
    return rich(
      'A change is never charged to your balance before your paid time ends. A card can wait only {days, plural, one {# day} other {# days}}, so one that you choose today is first charged on {date}, and each payment adds its time to the end.',
      { days: CARD_WAIT_MAX_DAYS, date: <LocalTime instant={latest} /> },
    );
  };
  return (
    <Text variant="small" tone="muted">
      {!tokens
        ? t('Plans renew by themselves, on your card.')
        : cardAvailable
          ? t(
              'Plans renew by themselves: from your balance at that day’s {tokenSymbol} price, or on your card.',
              { tokenSymbol },
            )
          : t('Plans renew by themselves: from your balance at that day’s {tokenSymbol} price.', {
              tokenSymbol,
            })}{' '}
      {charged()}
    </Text>
  );
}
