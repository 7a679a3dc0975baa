import type { Feed, Page } from '@houselights/contracts/api';
import {
  countComments,
  type Comment,
  type CommentEntity,
  type ComposerMode,
} from '@houselights/contracts/comments';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

export interface Thread {
  entityId: string;
  entity: CommentEntity;
}

export interface CommentsState {
  thread: Thread | null;
  /** How many pages are loaded. */
  page: number;
  feed: Feed<Comment>;
  /** The threads whose next replies are on their way. */
  expanding: string[];
  mode: ComposerMode;
  draft: string;
  /** The user's own unsent words, while the composer holds an old comment. */
  setAside: string;
  busy: boolean;
  /** Its owner has turned comments off. */
  closed?: boolean;
}

const NONE = { kind: 'none' } as const;

export const NO_COMMENTS: CommentsState = {
  thread: null,
  page: 0,
  feed: { items: [], total: 0, status: 'loading' },
  expanding: [],
  mode: NONE,
  draft: '',
  setAside: '',
  busy: false,
};

const everyComment = ({ items }: Feed<Comment>): Comment[] =>
  items.flatMap((comment) => [comment, ...comment.replies]);

export const hasMore = (feed: Feed<Comment>): boolean => countComments(feed.items) < feed.total;

const byId = (all: Comment[]): Comment[] => [
  ...new Map(all.map((comment) => [comment._id, comment])).values(),
];

function leaveMode(state: CommentsState): void {
  // An edit's draft is the old comment; a reply's is the user's own words.
  if (state.mode.kind === 'editing') state.draft = state.setAside;
  state.mode = NONE;
}

export const commentsSlice = createSlice({
  name: 'comments',
  initialState: NO_COMMENTS,
  reducers: {
    threadOpened: (_, { payload: thread }: PayloadAction<Thread>) => ({ ...NO_COMMENTS, thread }),
    loadMoved(state, { payload }: PayloadAction<'loading' | 'failed'>) {
      state.feed.status = payload;
    },
    pageLoaded(
      state,
      {
        payload: { data, total, page, closed },
      }: PayloadAction<Page<Comment> & { page: number; closed?: boolean }>,
    ) {
      // A page that is read again must not fold up the replies that have been opened.
      const opened = state.feed.items.filter(({ _id, replies }) =>
        data.some(
          (read) => read._id === _id && read.moreReplies && read.replies.length < replies.length,
        ),
      );
      const items = byId([...state.feed.items, ...data, ...opened]);
      state.page = page;
      if (closed) state.closed = true;
      state.feed = { items, total, status: 'ready' };
      // An empty page is the end, whatever others have written or deleted meanwhile.
      if (data.length === 0) state.feed.total = countComments(items);
    },
    expandingMoved(state, { payload: { id, busy } }: PayloadAction<{ id: string; busy: boolean }>) {
      state.expanding = busy
        ? [...state.expanding, id]
        : state.expanding.filter((one) => one !== id);
    },
    repliesLoaded(
      { feed },
      {
        payload: { id, data, total, after },
      }: PayloadAction<Page<Comment> & { id: string; after: number | null }>,
    ) {
      const thread = feed.items.find(({ _id }) => _id === id);
      if (!thread) return;
      const before = countComments(feed.items);
      // The user's own new reply is there already, and stays after those that are older.
      thread.replies = byId([...thread.replies, ...data]).sort(
        (a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt),
      );
      if (after === null) delete thread.moreReplies;
      else thread.moreReplies = { total, after };
      feed.total += countComments(feed.items) - before;
    },
    draftChanged(state, { payload }: PayloadAction<string>) {
      state.draft = payload;
    },
    replyBegan(state, { payload }: PayloadAction<Comment>) {
      leaveMode(state);
      state.mode = { kind: 'replying', commentId: payload._id, userName: payload.author.userName };
    },
    editBegan(state, { payload }: PayloadAction<Comment>) {
      if (state.mode.kind !== 'editing') state.setAside = state.draft;
      state.mode = { kind: 'editing', commentId: payload._id };
      state.draft = payload.message;
    },
    composerCancelled: leaveMode,
    sendingMoved(state, { payload }: PayloadAction<boolean>) {
      state.busy = payload;
    },
    commentSaved(state, { payload }: PayloadAction<Comment>) {
      const edited = everyComment(state.feed).find(({ _id }) => _id === payload._id);
      if (edited) Object.assign(edited, { message: payload.message, editedAt: payload.editedAt });
      else {
        const thread = state.feed.items.find(({ _id }) => _id === payload.replyId);
        if (thread) thread.replies.push(payload);
        else state.feed.items.unshift(payload);
        if (thread?.moreReplies) thread.moreReplies.total += 1;
        state.feed.total += 1;
      }
      const draft = state.mode.kind === 'editing' ? state.setAside : '';
      Object.assign(state, { mode: NONE, draft, busy: false });
    },
    commentDeleted(state, { payload: id }: PayloadAction<string>) {
      const { feed, mode } = state;
      const before = countComments(feed.items);
      const wasThread = feed.items.some(({ _id }) => _id === id);
      feed.items = feed.items.filter(({ _id }) => _id !== id);
      for (const thread of feed.items) {
        const kept = thread.replies.filter(({ _id }) => _id !== id);
        if (thread.moreReplies) thread.moreReplies.total -= thread.replies.length - kept.length;
        thread.replies = kept;
      }
      feed.total -= before - countComments(feed.items);
      // Later threads have moved up, so the last page is read again or one would be skipped.
      if (wasThread) state.page = Math.max(0, state.page - 1);
      if (mode.kind !== 'none' && !everyComment(feed).some(({ _id }) => _id === mode.commentId))
        leaveMode(state);
    },
  },
});

export const moreAsked = createAction('comments/moreAsked');
export const moreRepliesAsked = createAction<Comment>('comments/moreRepliesAsked');
export const replyAsked = createAction<Comment>('comments/replyAsked');
export const draftSubmitted = createAction('comments/draftSubmitted');
export const deleteAsked = createAction<Comment>('comments/deleteAsked');
