import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Facts } from '../../backstage/Records/Facts';
import { Row } from '../../backstage/Records/Row';
import { Badge, Button, LocalTime, Text } from '../../primitives';
import { useSite } from '../../theme';
import { chargeAmount } from '../../wallet/amounts';
import { Part } from './Part';
import type { PartsProps } from './props';

const STATUSES = {
  pending: () => <Badge tone="warning">{t('Unfinished')}</Badge>,
  failed: () => <Badge tone="danger">{t('Failed')}</Badge>,
  paid: () => <Badge tone="success">{t('Paid')}</Badge>,
  shipped: () => <Badge tone="success">{t('Shipped')}</Badge>,
  refunded: () => <Badge>{t('Refunded')}</Badge>,
};

export function PersonOrders({ file, working, onCheck, onReceipt }: PartsProps): ReactNode {
  const { tokenSymbol } = useSite();
  const { orders, processor, person, may } = file;
  const refunds = orders.some(({ status }) => status === 'paid' || status === 'shipped') && (
    <Button
      size="small"
      variant="secondary"
      href={`/admin/orders?search=${encodeURIComponent(person.email)}`}
    >
      {t('Refunds and invoices')}
    </Button>
  );
  return (
    <Part
      title={t('Orders')}
      rows={orders}
      none={t('No order was begun here. Ask which address they paid with.')}
      actions={refunds}
    >
      {({ _id, title, charge, refunded, status, problem, checkable, reference, createdAt }) => {
        const amount = chargeAmount(charge, tokenSymbol);
        const button = { size: 'small', busy: working.includes(_id) } as const;
        const check = checkable && processor && (
          <Button
            {...button}
            variant={status === 'pending' ? 'primary' : 'secondary'}
            onClick={() => onCheck(_id)}
          >
            {processor === 'stripe' ? t('Check with Stripe') : t('Check the payment')}
          </Button>
        );
        const receipt = may.help && (status === 'paid' || status === 'shipped') && (
          <Button {...button} variant="ghost" onClick={() => onReceipt(_id)}>
            {t('Resend receipt')}
          </Button>
        );
        return (
          <Row
            title={title}
            badges={
              <>
                {STATUSES[status]()}
                {refunded && (
                  <Badge>
                    {t('{amount} refunded', { amount: chargeAmount(refunded, tokenSymbol) })}
                  </Badge>
                )}
              </>
            }
            detail={
              <Facts
                of={[
                  charge.method === 'card' ? t('{amount} by card', { amount }) : amount,
                  <LocalTime instant={createdAt} format="dateTime" />,
                  processor === 'stripe' && reference,
                ]}
              />
            }
            actions={check || receipt}
          >
            {problem && (
              <Text variant="small">{t('They were told: “{problem}”', { problem })}</Text>
            )}
          </Row>
        );
      }}
    </Part>
  );
}
