import type { Feed } from '@houselights/contracts/api';
import { countComments, type Comment } from '@houselights/contracts/comments';
import { t } from '@houselights/contracts/i18n';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Button,
  Card,
  EmptyState,
  FailedState,
  Heading,
  Skeleton,
  Stack,
  Text,
} from '../../primitives';
import { CommentComposer, type CommentComposerProps } from '../CommentComposer/CommentComposer';
import { CommentRow, type CommentActions } from './CommentRow';

export interface CommentThreadProps extends CommentComposerProps, CommentActions {
  /** The comments so far, with their replies inside. `total` counts both. */
  feed: Feed<Comment>;
  /** Its owner has turned comments off, which is all that is then shown. */
  closed?: boolean;
  /** A guest is asked to log in, in the composer's place. */
  signedIn: boolean;
  /** Called by a guest's "Log in to comment". */
  onLogIn: () => void;
  /** Called for the next page, and by "Try again". */
  onLoadMore: () => void;
}

/** Use it under an article, a post or a video. The one composer moves to the comment that is being answered or edited. */
export function CommentThread({
  feed,
  closed = false,
  signedIn,
  onLogIn,
  onLoadMore,
  onReply,
  onEdit,
  onDelete,
  onReport,
  onMoreReplies,
  expanding,
  ...writing
}: CommentThreadProps): ReactNode {
  if (closed) return <Text tone="muted">{t('Comments are turned off for this video.')}</Text>;
  const { items, total, status } = feed;
  const { mode } = writing;
  const all = items.flatMap((comment) => [comment, ...comment.replies]);
  const composer = <CommentComposer {...writing} />;
  const inline = mode.kind !== 'none' && all.some(({ _id }) => _id === mode.commentId);
  return (
    <Stack as="section" gap={6} aria-label={t('Comments')}>
      <Heading level={2}>
        {total > 0
          ? t('{total, plural, one {# comment} other {# comments}}', { total })
          : t('Comments')}
      </Heading>
      {signedIn ? (
        !inline && composer
      ) : (
        <Card padding="compact">
          <Stack direction="row" justify="space-between" wrap>
            <Text tone="muted">{t('Join the conversation.')}</Text>
            <Button variant="secondary" size="small" onClick={() => onLogIn()}>
              {t('Log in to comment')}
            </Button>
          </Stack>
        </Card>
      )}
      {items.length > 0 && (
        <Stack as="ul">
          {items.map((comment) => (
            <CommentRow
              key={comment._id}
              {...{ comment, mode, composer, onReply, onEdit, onDelete, onReport }}
              {...{ onMoreReplies, expanding }}
            />
          ))}
        </Stack>
      )}
      {status === 'failed' && (
        <FailedState title={t('The comments didn’t load')} onRetry={onLoadMore} />
      )}
      {status === 'ready' && total === 0 && (
        <EmptyState
          icon={<MessageCircle />}
          title={t('No comments yet')}
          message={t('Be the first to say something.')}
        />
      )}
      {status === 'loading' && items.length === 0 ? (
        <Stack
          direction="row"
          gap={3}
          align="start"
          role="status"
          aria-label={t('Loading comments')}
        >
          <Skeleton shape="circle" width={40} />
          <div style={{ flex: 1 }}>
            <Skeleton width={140} />
            <Skeleton />
            <Skeleton width="60%" />
          </div>
        </Stack>
      ) : (
        status !== 'failed' &&
        countComments(items) < total && (
          <Button variant="secondary" busy={status === 'loading'} onClick={() => onLoadMore()}>
            {t('Show more comments')}
          </Button>
        )
      )}
    </Stack>
  );
}
