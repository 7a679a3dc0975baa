import { amountUnits } from '@houselights/contracts/chain';
import { unitsOf } from '@houselights/contracts/checkout';
import type { PartRefund, Sale } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { currencySign } from '@houselights/contracts/money';
import { partRefundSchema, type PartRefundValues } from '@houselights/contracts/schemas/console';
import { priceCents } from '@houselights/contracts/schemas/typed';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { RadioField, TextField, type Submits } from '../../forms';
import { Text } from '../../primitives';
import { useSite } from '../../theme';
import { chargeAmount } from '../../wallet/amounts';

interface PartRefundDialogProps extends Submits<PartRefund & { id: string }> {
  sale: Sale;
  onClose: () => void;
}

export const refundedOf = ({ refunded }: Sale): bigint => (refunded ? unitsOf(refunded) : 0n);

export function PartRefundDialog({
  sale,
  submission,
  onSubmit,
  onClose,
}: PartRefundDialogProps): ReactNode {
  const { tokenSymbol } = useSite();
  const { _id: id, buyer, charge, tickets } = sale;
  const byCard = charge.method === 'card';
  const left = unitsOf(charge) - refundedOf(sale);
  const rest = chargeAmount(
    charge.method === 'card'
      ? { ...charge, cents: Number(left) }
      : charge.method === 'bnb'
        ? { ...charge, wei: String(left) }
        : { ...charge, tokenUnits: String(left) },
    tokenSymbol,
  );
  const lines = sale.lines?.filter(({ takenBack }) => !takenBack) ?? [];

  function submit({ what, amount }: PartRefundValues): void {
    const part =
      what === 'amount'
        ? { units: String(byCard ? priceCents(amount) : amountUnits(amount)) }
        : what === 'ticket'
          ? { tickets: 1 }
          : { lineIds: [what] };
    onSubmit({ id, ...part, refundedUnits: String(refundedOf(sale)) });
  }

  return (
    <FormDialog<PartRefundValues>
      icon={<Undo2 />}
      title={t('Refund a part to {buyer}', { buyer })}
      message={t('Whoever earned from it gives their share back. This cannot be undone.')}
      schema={partRefundSchema(byCard, left)}
      initialValues={{ what: 'amount', amount: '' }}
      submitLabel={t('Refund', { context: 'verb' })}
      submission={submission}
      onSubmit={submit}
      onClose={onClose}
    >
      {({ what }) => (
        <>
          {(lines.length > 1 || tickets !== undefined) && (
            <RadioField
              name="what"
              optionWidth={280}
              label={t('What to refund')}
              options={[
                { value: 'amount', label: t('An amount') },
                ...(tickets
                  ? [
                      {
                        value: 'ticket',
                        label: t('One ticket of {count, number}', { count: tickets }),
                      },
                    ]
                  : []),
                ...(lines.length > 1 ? lines : []).map((line) => ({
                  value: line._id,
                  label: line.title,
                  detail: chargeAmount(line.left, tokenSymbol),
                })),
              ]}
            />
          )}
          {what === 'amount' ? (
            <TextField
              name="amount"
              label={t('Amount')}
              hint={t('They keep what they bought, unless you refund all {amount}.', {
                amount: rest,
              })}
              inputMode="decimal"
              {...(byCard
                ? { start: currencySign() }
                : { end: charge.method === 'bnb' ? 'BNB' : tokenSymbol })}
            />
          ) : (
            <Text variant="small">
              {what === 'ticket'
                ? t('An unclaimed ticket goes first, and the buyer’s own last.')
                : sale.shipment && sale.status === 'paid'
                  ? t(
                      'They lose what it paid for. If nothing is left to ship, postage goes back too.',
                    )
                  : t('They lose what it paid for.')}
            </Text>
          )}
        </>
      )}
    </FormDialog>
  );
}
