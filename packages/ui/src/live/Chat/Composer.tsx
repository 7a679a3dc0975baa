import type { Submission } from '@houselights/contracts/api';
import { CHAT_MAX_LENGTH, type Standing } from '@houselights/contracts/chat';
import { t } from '@houselights/contracts/i18n';
import { countCharacters } from '@houselights/contracts/schemas/typed';
import { SendHorizontal } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { IconButton, Stack, Text, useNow } from '../../primitives';
import { Field } from './parts';

interface ComposerProps {
  standing: Standing;
  slowModeS: number;
  draft: string;
  sending: Submission;
  onDraftChange: (draft: string) => void;
  onSend: () => void;
}

export function Composer({
  standing,
  slowModeS,
  draft,
  sending,
  onDraftChange,
  onSend,
}: ComposerProps): ReactNode {
  const nowMs = useNow(1000);
  const leftS =
    standing.timedOutUntil && nowMs !== null
      ? Math.ceil((Date.parse(standing.timedOutUntil) - nowMs) / 1000)
      : 0;
  if (standing.banned || leftS > 0) {
    const wait =
      leftS < 120
        ? t('You can write again in {seconds} s.', { seconds: leftS })
        : t('You can write again in {minutes, plural, one {# minute} other {# minutes}}.', {
            minutes: Math.ceil(leftS / 60),
          });
    return (
      <Text variant="small" tone="muted" align="center" numeric style={{ padding: 12 }}>
        <span role="status">
          {standing.banned ? t('You are banned from this chat.') : t('You are timed out.')}
        </span>
        {!standing.banned && ` ${wait}`}
      </Text>
    );
  }
  const over = countCharacters(draft.trim()) - CHAT_MAX_LENGTH;
  const problem =
    over > 0
      ? t('{over} over the limit of {limit, plural, one {# character} other {# characters}}', {
          over,
          limit: CHAT_MAX_LENGTH,
        })
      : sending.status === 'failed' && sending.message;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (draft.trim() && over <= 0) onSend();
  };
  return (
    <Stack as="form" gap={2} onSubmit={submit}>
      {problem && (
        <Text variant="caption" tone="danger" role="alert">
          {problem}
        </Text>
      )}
      <Stack direction="row" gap={2}>
        <Field
          aria-label={t('Message')}
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          placeholder={
            slowModeS > 0 && standing.role === 'viewer'
              ? t('Slow mode: one every {seconds} s', { seconds: slowModeS })
              : t('Say something')
          }
          value={draft}
          onChange={(event) => onDraftChange(event.target.value)}
        />
        <IconButton
          type="submit"
          label={t('Send')}
          variant="primary"
          busy={sending.status === 'busy'}
        >
          <SendHorizontal />
        </IconButton>
      </Stack>
    </Stack>
  );
}
