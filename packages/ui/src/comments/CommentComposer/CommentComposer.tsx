import type { ComposerMode } from '@houselights/contracts/comments';
import { COMMENT_MAX_LENGTH } from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import { countCharacters } from '@houselights/contracts/schemas/typed';
import OutlinedInput from '@mui/material/OutlinedInput';
import { styled } from '@mui/material/styles';
import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Button, Stack, Text } from '../../primitives';

/** The count appears once this share of the limit is used. */
const COUNT_FROM = 0.9;
const submitLabels = () => ({
  none: t('Post', { context: 'verb' }),
  replying: t('Post reply'),
  editing: t('Save'),
});

const Form = styled('form')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 8,
  '& :placeholder-shown': { direction: 'inherit' },
});

export interface CommentComposerProps {
  /** A new comment, a reply or an edit. */
  mode: ComposerMode;
  /** What is typed. */
  draft: string;
  /** The draft is being sent. */
  busy?: boolean;
  /** Called on every keystroke. */
  onDraftChange: (draft: string) => void;
  /** Called by the button, or Ctrl+Enter, when the draft is neither blank nor too long. */
  onSubmit: () => void;
  /** Called by "Cancel" and Escape, while replying or editing. */
  onCancel: () => void;
}

/** The field in which a comment is written. CommentThread places it; use it alone only for a thread of your own. */
export function CommentComposer({
  mode,
  draft,
  busy = false,
  onDraftChange,
  onSubmit,
  onCancel,
}: CommentComposerProps): ReactNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const length = countCharacters(draft.trim());
  const over = length - COMMENT_MAX_LENGTH;
  const sendable = length > 0 && over <= 0;

  const target = mode.kind === 'none' ? null : mode.commentId;
  useEffect(() => {
    if (!target) return;
    field.current?.focus();
    field.current?.setSelectionRange(field.current.value.length, field.current.value.length);
  }, [target]);

  const submit = (event: { preventDefault: () => void }): void => {
    event.preventDefault();
    if (!sendable) field.current?.focus();
    else if (!busy) onSubmit();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
    if (event.key === 'Escape' && target && !event.nativeEvent.isComposing) onCancel();
  };

  return (
    <Form onSubmit={submit} onKeyDown={onKeyDown}>
      <label htmlFor={id}>
        <Text as="span" variant="small" strong>
          {mode.kind === 'replying'
            ? t('Reply to {userName}', { userName: mode.userName })
            : mode.kind === 'editing'
              ? t('Edit your comment')
              : t('Add a comment')}
        </Text>
      </label>
      <OutlinedInput
        multiline
        minRows={3}
        maxRows={12}
        id={id}
        inputRef={field}
        inputProps={{ dir: 'auto' }}
        value={draft}
        readOnly={busy}
        placeholder={t('What did you think?')}
        error={over > 0}
        aria-describedby={`${id}-count`}
        onChange={(event) => onDraftChange(event.target.value)}
      />
      <Stack direction="row" justify="end" gap={2} wrap>
        <Text
          id={`${id}-count`}
          variant="small"
          tone={over > 0 ? 'danger' : 'muted'}
          numeric
          aria-live="polite"
          style={{ flex: '1 1 auto' }}
        >
          {over > 0
            ? t(
                '{over} over the limit of {limit, plural, one {# character} other {# characters}}',
                { over, limit: COMMENT_MAX_LENGTH },
              )
            : length >= COMMENT_MAX_LENGTH * COUNT_FROM &&
              t('{characters, plural, one {# left} other {# left}}', { characters: -over })}
        </Text>
        {target && (
          <Button variant="ghost" size="small" onClick={() => onCancel()}>
            {t('Cancel')}
          </Button>
        )}
        <Button type="submit" size="small" busy={busy} aria-disabled={!sendable}>
          {submitLabels()[mode.kind]}
        </Button>
      </Stack>
    </Form>
  );
}
