import {
  tipInWords,
  type ChatEntry,
  type Moderation,
  type RoomRole,
} from '@houselights/contracts/chat';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { styled } from '@mui/material/styles';
import { Coins, Ellipsis } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { Avatar, Badge, Button, IconButton, Stack } from '../../primitives';
import { rich, type, vars } from '../../theme';

const TIMEOUT_S = 300;

const notices = (userName: ReactNode) => ({
  timedOut: rich('{userName} was timed out', { userName }),
  banned: rich('{userName} was banned', { userName }),
  pardoned: rich('{userName} can write again', { userName }),
  promoted: rich('{userName} is now a moderator', { userName }),
  demoted: rich('{userName} is no longer a moderator', { userName }),
});

const Row = styled('div')({
  ...type.small,
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  alignItems: 'start',
  columnGap: 8,
  padding: '5px 8px',
  borderRadius: vars.radius.small,
  '& p': { margin: 0, paddingTop: 2, overflow: 'clip', overflowWrap: 'anywhere' },
  // Words that run against the page wrap as a whole, or their first line would read from its middle.
  '& p:dir(rtl) > bdi:dir(ltr), & p:dir(ltr) > bdi:dir(rtl)': { display: 'inline-block' },
  '& b': { color: vars.color.textMuted, fontWeight: 620 },
  '& > button': { marginBlock: -6 },
  '&[data-open]': { backgroundColor: vars.color.raised },
  '&[data-kind="tip"]': {
    marginBlock: 4,
    paddingBlock: 8,
    backgroundColor: vars.color.accentSoft,
    '& b, & > svg': { color: vars.color.accent },
  },
  '&[data-kind="notice"]': {
    ...type.caption,
    display: 'block',
    color: vars.color.textMuted,
    textAlign: 'center',
  },
});

interface LineProps {
  entry: ChatEntry;
  /** The reader's. */
  role: RoomRole;
  own: boolean;
  onModerate: (order: Moderation) => void;
}

export const Line = memo(function Line({ entry, role, own, onModerate }: LineProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { _id: userId, userName, avatarColor } = entry.user;
  const name = <bdi>{userName}</bdi>;
  if (entry.kind === 'removed') return null;
  if (entry.kind !== 'message' && entry.kind !== 'tip') {
    return <Row data-kind="notice">{notices(name)[entry.kind]}</Row>;
  }
  const theirs = entry.kind === 'message' ? entry.role : 'viewer';
  const outranks =
    !own && (role === 'host' ? theirs !== 'host' : role === 'moderator' && theirs === 'viewer');
  const offered = outranks || (own && role !== 'viewer');
  const action = (label: string, order: Moderation): ReactNode => (
    <Button size="small" variant="ghost" onClick={() => (setOpen(false), onModerate(order))}>
      {label}
    </Button>
  );
  return (
    <Row data-kind={entry.kind} data-open={open && offered ? '' : undefined}>
      {entry.kind === 'tip' ? (
        <Coins size={24} />
      ) : (
        <Avatar name={userName} color={avatarColor} size={24} />
      )}
      <p>
        <b>
          {entry.kind === 'tip'
            ? rich('{userName} tipped {amount}', {
                userName: name,
                amount: entry.cents
                  ? formatCents(entry.cents)
                  : entry.sum
                    ? tipInWords(entry.sum)
                    : entry.amount,
              })
            : name}
        </b>{' '}
        {theirs !== 'viewer' && (
          <Badge tone={theirs === 'host' ? 'accent' : 'info'}>
            {theirs === 'host'
              ? t('Host', { context: 'of a show' })
              : t('Mod', { context: 'short for moderator' })}
          </Badge>
        )}{' '}
        <bdi>{entry.text}</bdi>
      </p>
      {offered && (
        <IconButton
          label={t('Moderate {userName}', { userName })}
          size="small"
          variant="ghost"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Ellipsis />
        </IconButton>
      )}
      {open && offered && (
        <Stack direction="row" gap={0} wrap style={{ gridColumn: '1 / -1', marginTop: 4 }}>
          {action(t('Delete'), { action: 'delete', sequence: entry.sequence })}
          {outranks &&
            action(t('Time out 5 min'), { action: 'timeOut', userId, seconds: TIMEOUT_S })}
          {outranks && action(t('Ban', { context: 'verb' }), { action: 'ban', userId })}
          {outranks &&
            role === 'host' &&
            theirs === 'viewer' &&
            action(t('Make moderator'), { action: 'promote', userName })}
        </Stack>
      )}
    </Row>
  );
});
