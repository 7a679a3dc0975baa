import type { Purchase } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { itemPath } from '@houselights/contracts/paths';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Badge, Heading, Link, LocalTime, Picture, Stack, Text } from '../../primitives';
import { up, useSite, vars } from '../../theme';
import { rich } from '../../theme/rich';
import { InvoiceButtons } from '../../wallet/InvoiceFiles/InvoiceFiles';
import { chargeAmount } from '../../wallet/amounts';
import { Figure } from '../../wallet/Figure/Figure';
import { terms } from '../PurchaseScreen/ItemStub';

const Root = styled('li')({
  display: 'grid',
  gridTemplateColumns: '72px minmax(0, 1fr)',
  alignItems: 'center',
  gap: '8px 16px',
  padding: '16px 0',
  borderTop: `1px solid ${vars.color.border}`,
  '&:first-of-type': { borderTop: 0 },
  // On a phone the price keeps to one edge and the status to the other, whatever their lengths.
  '& > :last-child': { gridColumn: 2, justifyContent: 'space-between' },
  '& h2 a': { color: vars.color.text, textDecoration: 'none' },
  [up.sm]: {
    gridTemplateColumns: '96px minmax(0, 1fr) auto',
    '& > :last-child': { gridColumn: 3, textAlign: 'end' },
  },
});

const Art = styled(Picture)({ borderRadius: vars.radius.medium });

function standing({ item, status, shipment, takenDown }: Purchase): ReactNode {
  if (status === 'refunded') return <Badge>{t('Refunded')}</Badge>;
  if (takenDown) return <Badge>{t('Taken down')}</Badge>;
  if (shipment)
    return <Badge tone="accent">{status === 'shipped' ? t('Shipped') : t('Being packed')}</Badge>;
  if (item.kind !== 'program') return null;
  const label = {
    upcoming: t('Coming up'),
    live: t('Live now'),
    replay: t('Replay'),
    ended: t('Did not take place'),
    cancelled: t('Cancelled'),
  }[item.state];
  return (
    <Badge tone={['ended', 'cancelled'].includes(item.state) ? 'neutral' : 'accent'}>{label}</Badge>
  );
}

/** One thing that the user has, and how they came by it. */
export function PurchaseRow({ purchase }: { purchase: Purchase }): ReactNode {
  const { item, charge, refunded, shipment, createdAt } = purchase;
  const { tokenSymbol } = useSite();
  return (
    <Root>
      <Art image={item.backdrop ?? item.artwork} ratio="1" sizes="192px" />
      <Stack gap={1}>
        <Text variant="overline" tone="muted">
          {terms(item).noun}
        </Text>
        <Heading level={2} variant="subheading">
          <bdi>
            {purchase.takenDown ? item.title : <Link href={itemPath(item)}>{item.title}</Link>}
          </bdi>
        </Heading>
        <Text variant="small" tone="muted">
          {item.kind === 'program' ? (
            <LocalTime
              instant={item.startsAt}
              format="showtimeZoned"
              fallbackZone={item.timezone}
            />
          ) : (
            rich('Added {date}', { date: <LocalTime instant={createdAt} /> })
          )}
        </Text>
        {shipment && (
          <Text variant="small" tone="muted">
            {t('Size {size}, to {address}', { size: shipment.size, address: shipment.address })}
          </Text>
        )}
        <InvoiceButtons of={purchase} />
      </Stack>
      <Stack direction="row" gap={3} wrap>
        <div>
          <Text variant="small">
            <Figure>{charge ? chargeAmount(charge, tokenSymbol) : t('A gift')}</Figure>
          </Text>
          {refunded && (
            <Text variant="caption" tone="muted" numeric>
              {t('{amount} refunded', { amount: chargeAmount(refunded, tokenSymbol) })}
            </Text>
          )}
        </div>
        {standing(purchase)}
      </Stack>
    </Root>
  );
}
