import type { Purchase } from '@houselights/contracts/checkout';
import { isolate, t } from '@houselights/contracts/i18n';
import { itemPath } from '@houselights/contracts/paths';
import { GIFTS_PATH } from '@houselights/contracts/tickets';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Badge, Heading, Link, LocalTime, Picture, Stack, Text } from '../../primitives';
import { up, useSite, vars } from '../../theme';
import { rich } from '../../theme/rich';
import { InvoiceButtons } from '../../wallet/InvoiceFiles/InvoiceFiles';
import { chargeAmount } from '../../wallet/amounts';
import { Figure } from '../../wallet/Figure/Figure';
import { terms } from '../PurchaseScreen/ItemStub';
import { AccessNote } from '../../tickets/AccessNote/AccessNote';

export const Root = styled('li')({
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

export const Art = styled(Picture)({ borderRadius: vars.radius.medium });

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
  const { item, charge, refunded, shipment, createdAt, accessWindow, orderTitle, quantity } =
    purchase;
  const unpaid =
    purchase.source === 'guestList'
      ? t('Guest list')
      : purchase.source === 'order'
        ? t('Paid')
        : t('A gift');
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
        {(orderTitle || quantity) && (
          <Text variant="small" tone="muted">
            {quantity ? (
              t('{count, number} × {name}', {
                count: quantity,
                name: isolate(orderTitle ?? terms(item).noun),
              })
            ) : (
              <bdi>{orderTitle}</bdi>
            )}
          </Text>
        )}
        {accessWindow && <AccessNote accessWindow={accessWindow} item={item} />}
        {purchase.hasGifts && (
          <Text variant="small">
            <Link href={GIFTS_PATH}>{t('See your gifts')}</Link>
          </Text>
        )}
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
            <Figure>{charge ? chargeAmount(charge, tokenSymbol) : unpaid}</Figure>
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
