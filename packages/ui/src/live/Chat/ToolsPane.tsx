import type { Moderation, RoomMember } from '@houselights/contracts/chat';
import { t } from '@houselights/contracts/i18n';
import { useState, type FormEvent, type ReactNode } from 'react';
import { Select } from '../../forms/Select/Select';
import { Avatar, Button, Stack, Text } from '../../primitives';
import { Field, Pane } from './parts';

const SLOW_MODES_S = [0, 5, 15, 30, 60, 300];

interface ToolsPaneProps {
  isHost: boolean;
  slowModeS: number;
  members: readonly RoomMember[];
  onModerate: (order: Moderation) => void;
}

export function ToolsPane({ isHost, slowModeS, members, onModerate }: ToolsPaneProps): ReactNode {
  const [userName, setUserName] = useState('');
  const promote = (event: FormEvent): void => {
    event.preventDefault();
    if (userName.trim()) onModerate({ action: 'promote', userName });
  };
  return (
    <Pane>
      <Select
        label={t('Slow mode')}
        value={String(slowModeS)}
        options={[...new Set([...SLOW_MODES_S, slowModeS])].map((seconds) => ({
          value: String(seconds),
          label: seconds ? t('One message every {seconds} s', { seconds }) : t('Off'),
        }))}
        onChange={(seconds) => onModerate({ action: 'slowMode', seconds: Number(seconds) })}
      />
      {isHost && (
        <Stack as="form" direction="row" gap={2} onSubmit={promote}>
          <Field
            aria-label={t('A new moderator’s username')}
            placeholder={t('Moderator’s username')}
            autoComplete="off"
            autoCapitalize="none"
            dir="auto"
            value={userName}
            onChange={(event) => setUserName(event.target.value)}
          />
          <Button type="submit" variant="secondary">
            {t('Add')}
          </Button>
        </Stack>
      )}
      {members.length === 0 && (
        <Text variant="small" tone="muted">
          {t('Moderators appear here, with anyone who is timed out or banned.')}
        </Text>
      )}
      {members.map(({ user, role, banned, timedOutUntil }) => {
        const silenced = banned || timedOutUntil !== null;
        const action = (label: string, action: 'pardon' | 'demote'): ReactNode => (
          <Button
            size="small"
            variant="secondary"
            onClick={() => onModerate({ action, userId: user._id })}
          >
            {label}
          </Button>
        );
        return (
          <Stack key={user._id} direction="row" gap={3} role="group" aria-label={user.userName}>
            <Avatar name={user.userName} color={user.avatarColor} size={32} />
            <div style={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
              <Text variant="small" strong>
                <bdi>{user.userName}</bdi>
              </Text>
              <Text variant="caption" tone="muted">
                {banned
                  ? t('Banned')
                  : !silenced
                    ? t('Moderator')
                    : role === 'viewer'
                      ? t('Timed out')
                      : t('Moderator, timed out')}
              </Text>
            </div>
            <Stack gap={1}>
              {silenced && (isHost || role === 'viewer') && action(t('Let back in'), 'pardon')}
              {isHost && role === 'moderator' && action(t('Remove'), 'demote')}
            </Stack>
          </Stack>
        );
      })}
    </Pane>
  );
}
