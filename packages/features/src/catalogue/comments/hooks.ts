import type { Blog, Post, Video } from '@houselights/contracts/catalogue';
import type { Comment } from '@houselights/contracts/comments';
import { useEffect } from 'react';
import { modalRequested } from '../../runtime/modals';
import { useSession } from '../../accounts/session';
import { useFeature } from '../../runtime/store';
import { commentsFeature } from './sagas';
import {
  commentsSlice,
  deleteAsked,
  draftSubmitted,
  moreAsked,
  moreRepliesAsked,
  NO_COMMENTS,
  replyAsked,
  type CommentsState,
} from './slice';

const { composerCancelled, draftChanged, editBegan, threadOpened } = commentsSlice.actions;

// eslint-disable-next-line words/no-bare-string -- The API's own names.
const ENTITIES = { post: 'Posts', blog: 'Blogs', video: 'Videos' } as const;

export interface Comments extends Pick<
  CommentsState,
  'feed' | 'expanding' | 'mode' | 'draft' | 'busy' | 'closed'
> {
  signedIn: boolean;
  onLogIn(): void;
  onLoadMore(): void;
  onMoreReplies(thread: Comment): void;
  onDraftChange(draft: string): void;
  onSubmit(): void;
  onCancel(): void;
  onReply(comment: Comment): void;
  onEdit(comment: Comment): void;
  onDelete(comment: Comment): void;
}

export function useComments({ _id: entityId, kind }: Blog | Post | Video): Comments {
  const [state, send] = useFeature(commentsFeature);
  const { status } = useSession();
  // Read again after a login, for what the user may edit and delete.
  useEffect(() => {
    if (status !== 'unknown') send(threadOpened({ entityId, entity: ENTITIES[kind] }));
  }, [send, entityId, kind, status]);
  const { feed, expanding, mode, draft, busy, closed } =
    state.thread?.entityId === entityId ? state : NO_COMMENTS;
  return {
    ...{ feed, expanding, mode, draft, busy, closed, signedIn: status === 'signedIn' },
    onLogIn: () => send(modalRequested({ kind: 'needAuth' })),
    onLoadMore: () => send(moreAsked()),
    onMoreReplies: (thread) => send(moreRepliesAsked(thread)),
    onDraftChange: (text) => send(draftChanged(text)),
    onSubmit: () => send(draftSubmitted()),
    onCancel: () => send(composerCancelled()),
    onReply: (comment) => send(replyAsked(comment)),
    onEdit: (comment) => send(editBegan(comment)),
    onDelete: (comment) => send(deleteAsked(comment)),
  };
}
