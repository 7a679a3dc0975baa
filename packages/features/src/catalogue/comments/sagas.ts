import type { Answer } from '@houselights/contracts/answers';
import { all, call, put, select, takeEvery, takeLatest, takeLeading } from 'typed-redux-saga';
import { failureOf, type Call } from '../../runtime/http';
import { openModal } from '../../runtime/modals';
import { requireUser, sessionFeature } from '../../accounts/session';
import { defineFeature, request } from '../../runtime/store';
import { toastShown } from '../../runtime/toasts';
import {
  commentsSlice,
  deleteAsked,
  draftSubmitted,
  hasMore,
  moreAsked,
  replyAsked,
  type Thread,
} from './slice';

const {
  commentDeleted,
  commentSaved,
  loadMoved,
  pageLoaded,
  replyBegan,
  sendingMoved,
  threadOpened,
} = commentsSlice.actions;

function* loadMore({ entityId, entity }: Thread): Generator {
  const before = yield* select(commentsFeature.select);
  if (before.feed.status === 'ready' && !hasMore(before.feed)) return;
  const page = before.page + 1;
  yield* put(loadMoved('loading'));
  try {
    yield* put(
      pageLoaded({
        page,
        ...(yield* request<Answer<'commentPage'>>({
          url: `/comment/${entityId}`,
          params: { page, entity },
        })),
      }),
    );
  } catch (error) {
    failureOf(error);
    yield* put(loadMoved('failed'));
    return;
  }
  // A page of nothing new is no answer to "more".
  const { feed } = yield* select(commentsFeature.select);
  if (feed.items.length === before.feed.items.length) yield* loadMore({ entityId, entity });
}

function* send({ entityId, entity }: Thread): Generator {
  if (!(yield* requireUser())) return;
  const { draft, mode } = yield* select(commentsFeature.select);
  const message = draft.trim();
  const details: Call =
    mode.kind === 'editing'
      ? { method: 'PUT', url: `/comment/edit/${mode.commentId}`, data: { message } }
      : {
          method: 'POST',
          url: `/comment/${entityId}`,
          data: { message, entity, replyId: mode.kind === 'replying' ? mode.commentId : null },
        };
  yield* put(sendingMoved(true));
  try {
    yield* put(commentSaved(yield* request<Answer<'comment'>>(details)));
  } catch (error) {
    yield* put(sendingMoved(false));
    yield* put(toastShown('error', `Your comment was not saved. ${failureOf(error).message}`));
  }
}

function* remove(thread: Thread, { payload: { _id } }: ReturnType<typeof deleteAsked>): Generator {
  if ((yield* openModal({ kind: 'commentDelete' })) !== 'success') return;
  try {
    yield* request({ method: 'DELETE', url: `/comment/delete/${_id}`, params: { ...thread } });
    yield* put(commentDeleted(_id));
  } catch (error) {
    yield* put(toastShown('error', `The comment was not deleted. ${failureOf(error).message}`));
  }
}

/** Opening another thread cancels all of this, so no answer lands in the wrong one. */
function* runThread({ payload: thread }: ReturnType<typeof threadOpened>): Generator {
  yield* all([
    takeLeading(draftSubmitted, send, thread),
    takeEvery(deleteAsked, remove, thread),
    takeEvery(replyAsked, function* ({ payload }) {
      if (yield* requireUser()) yield* put(replyBegan(payload));
    }),
    call(function* () {
      yield* loadMore(thread);
      yield* takeLeading(moreAsked, loadMore, thread);
    }),
  ]);
}

export const commentsFeature = defineFeature({
  slice: commentsSlice,
  needs: [sessionFeature],
  *saga(): Generator {
    yield* takeLatest(threadOpened, runThread);
  },
});
