import { t } from '@houselights/contracts/i18n';
import {
  newsDetail,
  newsHeadline,
  newsPath,
  newsValues,
} from '@houselights/contracts/notifications';
import type { NotificationEntry } from '@houselights/contracts/notifications';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Anchor, Avatar, Badge, LocalTime, Picture, Stack, Text } from '../../primitives';
import { down, transition, translucent, vars } from '../../theme';

const Root = styled(Anchor)({
  display: 'flex',
  alignItems: 'center',
  gap: 14,
  padding: 12,
  borderRadius: vars.radius.medium,
  color: 'inherit',
  textDecoration: 'none',
  transition: transition('background-color'),
  '&[data-unread]': { backgroundColor: translucent(vars.color.accent, 8) },
  '&:hover': { backgroundColor: translucent(vars.color.text, 6) },
  '& .words': { flex: 1, minWidth: 0, overflowWrap: 'anywhere' },
  '& .artwork': {
    flexShrink: 0,
    width: 112,
    overflow: 'hidden',
    borderRadius: vars.radius.small,
    [down.sm]: { display: 'none' },
  },
});

export function NotificationRow({ entry }: { entry: NotificationEntry }): ReactNode {
  const { item, kind, read, at } = entry;
  const values = newsValues(entry);
  const show = item.kind === 'program' ? item : undefined;
  const picture = item.backdrop ?? item.artwork;
  return (
    <Root href={newsPath(entry)} data-unread={!read || undefined}>
      <Avatar
        name={values.star}
        src={entry.guest ? undefined : item.star?.artwork?.url}
        size={48}
      />
      <Stack className="words" gap={1}>
        <Text strong>{newsHeadline(values)}</Text>
        <Text>
          <bdi>{newsDetail(values)}</bdi>
        </Text>
        {kind === 'announced' && show?.state === 'upcoming' && (
          <Text variant="small" tone="accent">
            <LocalTime instant={show.startsAt} format="showtime" fallbackZone={show.timezone} />
          </Text>
        )}
        <Stack direction="row" align="center" gap={2} wrap>
          {show?.state === 'live' && <Badge tone="live">{t('Live', { context: 'on air' })}</Badge>}
          {!read && <Badge tone="solid">{t('Unread')}</Badge>}
          <Text variant="small" tone="muted">
            <LocalTime instant={at} format="relative" />
          </Text>
        </Stack>
      </Stack>
      {picture && (
        <div className="artwork">
          <Picture image={picture} ratio="16 / 9" sizes="112px" />
        </div>
      )}
    </Root>
  );
}
