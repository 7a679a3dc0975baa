import type { Instant } from '@houselights/contracts/api';
import type { Charge } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { monthsOf, periodOf } from '@houselights/contracts/plans';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Summary } from '../../checkout/Summary/Summary';
import { LocalTime } from '../../primitives';
import { useSite } from '../../theme';
import { chargeAmount } from '../../wallet/amounts';
import { ConfirmModal } from '../ConfirmModal/ConfirmModal';
import type { ModalProps } from '../Dialog/Dialog';

export interface PaymentConfirmModalProps extends ModalProps {
  /** What is being paid for. */
  title: string;
  /** What will be taken. */
  charge: Charge;
  /** What follows "every" for a subscription, such as "3 Months". */
  recurring?: string | null;
  /** Set when nothing is taken before this. */
  startsAt?: Instant | null;
}

function howOften(recurring: string): string {
  const period = periodOf(recurring);
  const months = monthsOf(recurring);
  if (!period && months)
    return t(
      '{months, plural, one {Every month, until you cancel} other {Every # months, until you cancel}}',
      { months },
    );
  if (!period) return t('Every {recurring}, until you cancel', { recurring });
  return {
    Month: t('Every Month, until you cancel'),
    Season: t('Every 3 Months, until you cancel'),
    Year: t('Every Year, until you cancel'),
  }[period];
}

/** Use it as the last step before money moves. */
export function PaymentConfirmModal({
  title,
  charge,
  recurring,
  startsAt,
  onClose,
}: PaymentConfirmModalProps): ReactNode {
  const { tokenSymbol } = useSite();
  const sources = {
    card: t('Card'),
    tokens: t('{tokenSymbol} balance', { tokenSymbol }),
    bnb: 'BNB',
  };
  // A balance pays at the price of the day on which it is charged.
  const dueThen = charge.method === 'card' ? t('Due then') : t('Due then, at today’s price');
  return (
    <ConfirmModal
      icon={<ReceiptText />}
      title={t('Confirm payment')}
      confirmLabel={
        charge.method === 'card'
          ? t('Continue to card')
          : startsAt
            ? t('Change plan')
            : t('Pay now')
      }
      onClose={onClose}
    >
      <Summary
        lines={{
          [t('For', { context: 'what is paid for' })]: title,
          [t('Paid with')]: sources[charge.method],
          [t('Renews')]: recurring && howOften(recurring),
          [t('First payment')]: startsAt && <LocalTime instant={startsAt} />,
          [startsAt ? dueThen : t('Total')]: chargeAmount(charge, tokenSymbol),
        }}
      />
    </ConfirmModal>
  );
}
