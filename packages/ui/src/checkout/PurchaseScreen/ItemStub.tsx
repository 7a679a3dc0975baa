import type { Purchasable } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { performerOf } from '../../catalogue/Tile/facts';
import { Badge, Card, Heading, LocalTime, Picture, Stack, Text } from '../../primitives';
import { down, sizes, up } from '../../theme';

const Root = styled(Card)({
  overflow: 'hidden',
  [down.md]: { display: 'grid', gridTemplateColumns: '96px minmax(0, 1fr)' },
  [up.md]: { position: 'sticky', top: sizes.header + 24 },
});

const Art = styled(Picture)({
  [up.md]: { aspectRatio: '16 / 10', '[data-kind="clothes"] &': { aspectRatio: '1' } },
});

export function terms(item: Purchasable): { noun: string; gives: string } {
  switch (item.kind) {
    case 'program':
      return { noun: t('Ticket'), gives: t('Opens the show and its replay.') };
    case 'video':
      return { noun: t('Video'), gives: t('Yours to watch whenever you like.') };
    case 'channel':
      return { noun: t('Channel'), gives: t('Opens every video on the channel.') };
    case 'venue':
      return { noun: t('Venue pass'), gives: t('Opens every event at this venue.') };
    case 'clothes':
      return {
        noun: t('Clothes'),
        gives: item.physical
          ? t('Comes by post, and goes in your wardrobe.')
          : t('Digital: it goes in your wardrobe.'),
      };
  }
}

const FEW_TICKETS = 20;

/** What is being bought, and what it gives. `brief` leaves that to its offers, where they differ. */
export function ItemStub({ item, brief }: { item: Purchasable; brief?: boolean }): ReactNode {
  const { noun, gives } = terms(item);
  const left = item.kind === 'program' ? item.ticketsLeft : null;
  return (
    <Root padding="none" data-kind={item.kind}>
      <Art image={item.backdrop ?? item.artwork} sizes="(min-width: 768px) 420px, 240px" priority />
      <Stack gap={1} style={{ padding: 20 }}>
        <Stack direction="row" justify="space-between" wrap>
          <Text variant="overline" tone="accent">
            {noun}
          </Text>
          {left !== null && left > 0 && left <= FEW_TICKETS && (
            <Badge tone="warning">
              {t('{count, plural, one {# left} other {# left}}', { count: left })}
            </Badge>
          )}
        </Stack>
        <Heading level={2}>
          <bdi>{item.title}</bdi>
        </Heading>
        {performerOf(item) && (
          <Text variant="small">
            <bdi>{performerOf(item)}</bdi>
          </Text>
        )}
        {item.kind === 'program' && (
          <Text variant="small">
            <LocalTime
              instant={item.startsAt}
              format="showtimeZoned"
              fallbackZone={item.timezone}
            />
          </Text>
        )}
        {!brief && (
          <Text variant="small" tone="muted">
            {gives}
          </Text>
        )}
      </Stack>
    </Root>
  );
}
