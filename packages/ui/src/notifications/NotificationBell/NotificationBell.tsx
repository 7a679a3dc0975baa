import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { NOTIFICATIONS_PATH } from '@houselights/contracts/notifications';
import { styled } from '@mui/material/styles';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../primitives';
import { crampedAt } from '../../shell/Header/room';
import { down, vars } from '../../theme';

const MOST_COUNTED = 9;

/** With no room for the bell, its count sits on the avatar, whose panel leads to the list. */
const countOnly = {
  '& a': { display: 'none' },
  '& .count': { insetInlineEnd: 'auto', insetInlineStart: 26 },
};

const Root = styled('div')({
  position: 'relative',
  flexShrink: 0,
  '& .count': {
    position: 'absolute',
    zIndex: 1,
    top: 2,
    insetInlineEnd: 0,
    minWidth: 18,
    paddingInline: 4,
    borderRadius: 9,
    outline: `2px solid ${vars.color.background}`,
    backgroundColor: vars.color.accent,
    color: vars.color.background,
    fontSize: 11,
    fontWeight: 700,
    lineHeight: '18px',
    textAlign: 'center',
    whiteSpace: 'nowrap',
    pointerEvents: 'none',
  },
  [down.sm]: countOnly,
  [crampedAt('sm')]: countOnly,
});

export interface NotificationBellProps {
  /** How many notifications are unread. */
  unread: number;
}

/** Use it as the header's `bell`. It leads to the list of notifications. */
export function NotificationBell({ unread }: NotificationBellProps): ReactNode {
  const label =
    unread > 0
      ? t('Notifications: {count, plural, one {# unread} other {# unread}}', { count: unread })
      : t('Notifications');
  return (
    <Root>
      <IconButton label={label} href={NOTIFICATIONS_PATH}>
        <Bell />
      </IconButton>
      {unread > 0 && (
        <span className="count" aria-hidden>
          {numberFormat().format(Math.min(unread, MOST_COUNTED))}
          {unread > MOST_COUNTED && '+'}
        </span>
      )}
    </Root>
  );
}
