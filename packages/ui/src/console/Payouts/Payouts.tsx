import type { Payee } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { currencySign, formatCents } from '@houselights/contracts/money';
import { payoutSchema } from '@houselights/contracts/schemas/console';
import { priceAsTyped } from '@houselights/contracts/schemas/typed';
import { Banknote } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { AccountBadges } from '../../backstage/Records/payouts';
import { Records, type Listing } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { TextField, type Submits } from '../../forms';
import { Button } from '../../primitives';

export interface PayoutsProps extends Listing<Payee> {
  /** Records that someone has been paid. */
  payout: Submits<{ id: string; amount: string }>;
  /** Given where the site pays through Stripe Connect. */
  stripe?: {
    /** The ids of those whose buttons are busy. */
    working: readonly string[];
    /** Sends someone their earnings now. The operator has confirmed by then. */
    onTransfer: (id: string) => void;
    /** Pauses or resumes someone's transfers. */
    onPause: (id: string, paused: boolean) => void;
  };
}

function StripeButtons({
  payee: { _id, userName, connect },
  working,
  onTransfer,
  onPause,
}: NonNullable<PayoutsProps['stripe']> & { payee: Payee }): ReactNode {
  if (!connect) return null;
  const busy = working.includes(_id);
  return (
    <>
      {connect.standing === 'active' && !connect.paused && (
        <ConfirmButton
          busy={busy}
          question={t('Transfer to {userName} now?', { userName })}
          message={t('Stripe sends all that they are owed, except what is disputed.')}
          onConfirm={() => onTransfer(_id)}
        >
          {t('Transfer now')}
        </ConfirmButton>
      )}
      <Button
        size="small"
        variant="ghost"
        disabled={busy}
        onClick={() => onPause(_id, !connect.paused)}
      >
        {connect.paused
          ? t('Resume', { context: 'transfers' })
          : t('Pause', { context: 'transfers' })}
      </Button>
    </>
  );
}

/** Card earnings that the operator still has to send. */
export function Payouts({ records, payout, stripe }: PayoutsProps): ReactNode {
  const [payee, setPayee] = useState<Payee | null>(null);
  return (
    <Panel
      title={t('Payouts')}
      lead={
        stripe
          ? t(
              'Stripe pays those who have connected an account. Pay the others yourself, then record it here.',
            )
          : t('Card money lands with you. Send each person their share, then record it here.')
      }
    >
      <Records
        records={records}
        empty={{ icon: <Banknote />, title: t('Nobody is owed anything') }}
      >
        {(one) => (
          <Row
            title={t('{amount} to {userName}', {
              amount: formatCents(one.cents),
              userName: one.userName,
            })}
            badges={stripe && one.connect && <AccountBadges {...one.connect} />}
            detail={<bdi dir="ltr">{one.email}</bdi>}
            actions={
              <>
                {stripe && <StripeButtons payee={one} {...stripe} />}
                <Button size="small" variant="secondary" onClick={() => setPayee(one)}>
                  {t('Record a payout')}
                </Button>
              </>
            }
          />
        )}
      </Records>
      {payee && (
        <FormDialog
          icon={<Banknote />}
          title={t('Payout to {userName}', { userName: payee.userName })}
          message={t('This sends no money. It lowers what they are owed, and cannot be undone.')}
          schema={payoutSchema()}
          initialValues={{ amount: priceAsTyped(payee.cents) }}
          submitLabel={t('Record', { context: 'a payout' })}
          submission={payout.submission}
          onSubmit={({ amount }) => payout.onSubmit({ id: payee._id, amount })}
          onClose={() => setPayee(null)}
        >
          <TextField
            name="amount"
            label={t('Amount sent')}
            inputMode="decimal"
            start={currencySign()}
          />
        </FormDialog>
      )}
    </Panel>
  );
}
