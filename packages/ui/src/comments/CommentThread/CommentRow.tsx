import { replyCount, type Comment, type ComposerMode } from '@houselights/contracts/comments';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { useEffect, useRef, type ReactNode } from 'react';
import { Avatar, Button, LocalTime, Stack, Text } from '../../primitives';
import { type, vars } from '../../theme';
import { Message } from './Message';

const Row = styled('li')({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  gap: 12,
  overflowWrap: 'anywhere',
  '& .when': { ...type.caption, marginLeft: 6, color: vars.color.textMuted },
  // Not `start`: a comment keeps its own direction, but stands under its author.
  '& .message': { whiteSpace: 'pre-wrap', textAlign: 'left' },
  '& .actions': {
    display: 'flex',
    flexWrap: 'wrap',
    marginLeft: -11,
    '& button': { paddingInline: 10, color: vars.color.textMuted },
  },
});

export interface CommentActions {
  /** Called by "Reply", with a comment or one of its replies. A guest can press it too. */
  onReply: (comment: Comment) => void;
  /** Called by "Edit", where the comment has `canEdit`. */
  onEdit: (comment: Comment) => void;
  /** Called by "Delete", where the comment has `canDelete`. Ask for confirmation in it. */
  onDelete: (comment: Comment) => void;
  /** Adds "Report" to other people's comments. */
  onReport?: (comment: Comment) => void;
  /** Called by "Show more replies", where a thread has `moreReplies`. */
  onMoreReplies?: (thread: Comment) => void;
  /** The ids of the threads whose next replies are on their way. */
  expanding?: string[];
}

interface CommentRowProps extends CommentActions {
  comment: Comment;
  mode: ComposerMode;
  composer: ReactNode;
}

export function CommentRow({ comment, ...shared }: CommentRowProps): ReactNode {
  const { mode, composer, onReply, onEdit, onDelete, onReport, onMoreReplies, expanding } = shared;
  const { author, replies } = comment;
  const unread = replyCount(comment) - replies.length;
  const doing = mode.kind !== 'none' && mode.commentId === comment._id ? mode.kind : null;

  // The composer held the focus; when it goes, the keyboard carries on from this comment.
  const actions = useRef<HTMLDivElement>(null);
  const wasComposing = useRef(false);
  useEffect(() => {
    if (wasComposing.current && !doing && document.activeElement === document.body)
      actions.current?.querySelector('button')?.focus();
    wasComposing.current = doing !== null;
  }, [doing]);

  // So too when the last replies have come, and their button goes.
  const row = useRef<HTMLLIElement>(null);
  const firstNew = useRef<number | null>(null);
  useEffect(() => {
    if (unread > 0 || firstNew.current === null) return;
    if (document.activeElement === document.body)
      row.current?.querySelectorAll('li')[firstNew.current]?.querySelector('button')?.focus();
    firstNew.current = null;
  }, [unread]);

  return (
    <Row ref={row}>
      <Avatar
        name={author.userName}
        src={author.avatar}
        color={author.avatarColor}
        size={comment.replyId ? 28 : 40}
      />
      <Stack gap={1}>
        <Text variant="small">
          <strong>
            <bdi>{author.userName}</bdi>
          </strong>{' '}
          <span className="when">
            <LocalTime instant={comment.createdAt} format="relative" />
            {comment.editedAt && ` · ${t('edited')}`}
          </span>
        </Text>
        {doing !== 'editing' && (
          <div>
            <Message>{comment.message}</Message>
            <div className="actions" ref={actions}>
              <Button
                variant="ghost"
                size="small"
                aria-label={t('Reply to {userName}', { userName: author.userName })}
                onClick={() => onReply(comment)}
              >
                {t('Reply', { context: 'verb' })}
              </Button>
              {comment.canEdit && (
                <Button variant="ghost" size="small" onClick={() => onEdit(comment)}>
                  {t('Edit')}
                </Button>
              )}
              {comment.canDelete && (
                <Button variant="ghost" size="small" onClick={() => onDelete(comment)}>
                  {t('Delete')}
                </Button>
              )}
              {onReport && !comment.canEdit && (
                <Button
                  variant="ghost"
                  size="small"
                  aria-label={t('Report {userName}’s comment', { userName: author.userName })}
                  onClick={() => onReport(comment)}
                >
                  {t('Report', { context: 'verb' })}
                </Button>
              )}
            </div>
          </div>
        )}
        {doing && composer}
        {replies.length > 0 && (
          <Stack
            as="ul"
            gap={3}
            aria-label={t('Replies to {userName}', { userName: author.userName })}
            style={{ marginTop: 8 }}
          >
            {replies.map((reply) => (
              <CommentRow key={reply._id} comment={reply} {...shared} />
            ))}
          </Stack>
        )}
        {unread > 0 && onMoreReplies && (
          <div>
            <Button
              variant="secondary"
              size="small"
              busy={expanding?.includes(comment._id)}
              onClick={() => {
                firstNew.current = replies.length;
                onMoreReplies(comment);
              }}
            >
              {t('Show more replies ({unread, number})', { unread })}
            </Button>
          </div>
        )}
      </Stack>
    </Row>
  );
}
