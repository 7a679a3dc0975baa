import { unitsOf } from '@houselights/contracts/checkout';
import type { PartRefund, Sale } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { Package } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import type { Submits } from '../../forms';
import { Badge, Button, LocalTime, Text } from '../../primitives';
import { useSite } from '../../theme';
import { chargeAmount } from '../../wallet/amounts';
import { InvoiceButtons } from '../../wallet/InvoiceFiles/InvoiceFiles';
import { PartRefundDialog, refundedOf } from './PartRefundDialog';

const alerts = (): Record<NonNullable<Sale['alert']>, string> => ({
  disputed: t('The buyer disputes this payment. Answer at the card processor.'),
  refundFailed: t('The card processor could not send this refund. See to it there.'),
});

export interface OrdersProps extends Listing<Sale>, Working {
  /** Refunds one in full. */
  onRefund: (id: string) => void;
  /** Refunds an amount or a line of one. Without it, only whole orders can be refunded. */
  partRefund?: Submits<PartRefund & { id: string }>;
  /** Marks one shipped. */
  onShip: (id: string) => void;
  /** A HeldShows, which stands above the list. */
  held?: ReactNode;
}

/** Every payment, with what is to be sent first. */
export function Orders({
  records,
  working,
  onRefund,
  partRefund,
  onShip,
  held,
}: OrdersProps): ReactNode {
  const { tokenSymbol } = useSite();
  const [parting, setParting] = useState<Sale | null>(null);
  // As the list has it now, so that the dialog follows a refund made elsewhere.
  const listed = records.list.status === 'ready' ? records.list.data.data : [];
  const parted = listed.find(({ _id }) => _id === parting?._id) ?? parting;
  return (
    <Panel title={t('Orders')} lead={t('Those that need you come first.')}>
      {held}
      <Records
        records={records}
        find={t('Search by title, buyer or email')}
        empty={{ icon: <Package />, title: t('Nothing has been sold yet') }}
      >
        {(sale) => {
          const { _id, title, buyer, charge, refunded, status, shipment, alert, createdAt } = sale;
          const lines = sale.lines ?? [];
          const toShip = status === 'paid' && shipment !== null;
          const amount = chargeAmount(charge, tokenSymbol);
          const back = refunded && chargeAmount(refunded, tokenSymbol);
          return (
            <Row
              title={title}
              badges={
                <>
                  {toShip && <Badge tone="accent">{t('To ship')}</Badge>}
                  {status === 'shipped' && <Badge tone="success">{t('Shipped')}</Badge>}
                  {status === 'refunded' && <Badge>{t('Refunded')}</Badge>}
                  {back && <Badge>{t('{amount} refunded', { amount: back })}</Badge>}
                </>
              }
              detail={
                <Facts
                  of={[
                    charge.method === 'card' ? t('{amount} by card', { amount }) : amount,
                    buyer,
                    <LocalTime instant={createdAt} format="dateTime" />,
                  ]}
                />
              }
              actions={
                status !== 'refunded' && (
                  <>
                    {toShip && (
                      <Button size="small" busy={working.includes(_id)} onClick={() => onShip(_id)}>
                        {t('Mark shipped')}
                      </Button>
                    )}
                    {partRefund && unitsOf(charge) > refundedOf(sale) && (
                      <Button
                        size="small"
                        variant="ghost"
                        disabled={working.includes(_id)}
                        onClick={() => setParting(sale)}
                      >
                        {t('Refund a part')}
                      </Button>
                    )}
                    <ConfirmButton
                      busy={working.includes(_id)}
                      question={
                        back
                          ? t('Refund the rest of {amount} to {buyer}?', { amount, buyer })
                          : t('Refund {amount} to {buyer}?', { amount, buyer })
                      }
                      message={t(
                        'They lose “{title}”, and whoever earned from it gives their share back.',
                        { title },
                      )}
                      onConfirm={() => onRefund(_id)}
                    >
                      {t('Refund', { context: 'verb' })}
                    </ConfirmButton>
                  </>
                )
              }
            >
              {(lines.length > 1 || lines.some(({ quantity }) => quantity > 1)) &&
                lines.map((line) => (
                  <Text key={line._id} variant="small" tone="muted">
                    <Facts
                      of={[
                        line.quantity > 1
                          ? t('{quantity} × {title}', {
                              quantity: line.quantity,
                              title: line.title,
                            })
                          : line.title,
                        chargeAmount(line.charge, tokenSymbol),
                        line.takenBack && status !== 'refunded' && t('Refunded'),
                      ]}
                    />
                  </Text>
                ))}
              {shipment && (
                <Text variant="small">
                  {t('Size {size}, to {address}', {
                    size: shipment.size,
                    address: shipment.address,
                  })}
                </Text>
              )}
              {alert && (
                <Text variant="small" tone="danger">
                  {alerts()[alert]}
                </Text>
              )}
              <InvoiceButtons of={sale} />
            </Row>
          );
        }}
      </Records>
      {parted && partRefund && (
        <PartRefundDialog
          sale={parted}
          submission={partRefund.submission}
          onSubmit={partRefund.onSubmit}
          onClose={() => setParting(null)}
        />
      )}
    </Panel>
  );
}
