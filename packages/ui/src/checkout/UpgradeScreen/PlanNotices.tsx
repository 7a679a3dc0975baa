import type { Instant } from '@houselights/contracts/api';
import type { PaymentMethod } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import {
  CARD_WAIT_MAX_DAYS,
  PLANS,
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
  renewal: Renewal;
  until: Instant;
  busy: boolean;
  /** Chooses the plan that renews once more, by that method. */
  onPay: (method: PaymentMethod) => void;
}

function RenewalFailed({ means, renewal, until, busy, onPay }: Remedies): ReactNode {
  const { tokenSymbol } = useSite();
  const tokenUsd = useDisplay().prices?.tokenUsd;
  const { problem, period, method } = renewal;
  const missing = shortfall(means, estimateUnits(PLANS[period].priceCents, tokenUsd));
  const needsTopUp = missing > 0n && problem !== 'price';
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
      title={t('Your {planName} plan could not be renewed', { planName: PLANS[period].name })}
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
          {pay(
            'tokens',
            method === 'tokens' ? t('Try again now') : t('Pay with {tokenSymbol}', { tokenSymbol }),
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
  own: { canceled, dateEnd, gift },
  renewal,
  ...remedies
}: Pick<Remedies, 'means' | 'busy' | 'onPay'> & {
  own: PlanStatus;
  renewal: Renewal | null;
}): ReactNode {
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
  if (renewal?.problem) return <RenewalFailed {...remedies} renewal={renewal} until={dateEnd} />;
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

/** The small print: how plans renew, and when one that is chosen now is charged. */
export function PlanTerms({
  own,
  cardAvailable,
}: {
  own: PlanStatus | null;
  cardAvailable: boolean;
}): ReactNode {
  const { tokenSymbol } = useSite();
  const latest = cardWaitsUntil(own?.dateEnd, useNow(60_000));
  const charged = (): ReactNode => {
    if (own?.overdue)
      return t('Your paid time is over, so a plan that you choose now is charged now.');
    if (!latest || !cardAvailable)
      return t('A change of plan or method is never charged before your paid time ends.');
    return rich(
      'A change is never charged to your balance before your paid time ends. A card can wait only {days, plural, one {# day} other {# days}}, so one that you choose today is first charged on {date}, and each payment adds its time to the end.',
      { days: CARD_WAIT_MAX_DAYS, date: <LocalTime instant={latest} /> },
    );
  };
  return (
    <Text variant="small" tone="muted">
      {cardAvailable
        ? t(
            'Plans renew by themselves: from your balance at that day’s {tokenSymbol} price, or on your card in US dollars.',
            { tokenSymbol },
          )
        : t('Plans renew by themselves: from your balance at that day’s {tokenSymbol} price.', {
            tokenSymbol,
          })}{' '}
      {charged()}
    </Text>
  );
}
