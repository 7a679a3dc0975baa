import type { Answer } from '@houselights/contracts/answers';
import { replyCount } from '@houselights/contracts/comments';
import { t } from '@houselights/contracts/i18n';
import {
  all,
  call,
  put,
  select,
  takeEvery,
  takeLatest,
  takeLeading,
  type SagaGenerator,
} from 'typed-redux-saga';
import { failureOf, isInDoubt, type CallFailed } from '../../runtime/http';
import { openModal } from '../../runtime/modals';
import {
  draftChanged as draftKept,
  draftDropped,
  draftsFeature,
  readDraft,
} from '../../accounts/drafts';
import { requireAccount, sessionFeature } from '../../accounts/session';
import { defineFeature, randomId, request } from '../../runtime/store';
import { toastShown } from '../../runtime/toasts';
import {
  commentsSlice,
  deleteAsked,
  draftSubmitted,
  hasMore,
  moreAsked,
  moreRepliesAsked,
  replyAsked,
  type Thread,
} from './slice';

const {
  commentDeleted,
  commentSaved,
  draftChanged,
  expandingMoved,
  loadMoved,
  pageLoaded,
  repliesLoaded,
  replyBegan,
  sendingMoved,
  threadOpened,
} = commentsSlice.actions;

const FIRST_REPLIES = 5;
const REPLIES_A_PAGE = 50;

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
          params: { page, entity, replies: FIRST_REPLIES },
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

function* loadReplies(
  { entityId }: Thread,
  { payload: { _id: id, moreReplies } }: ReturnType<typeof moreRepliesAsked>,
): Generator {
  if ((yield* select(commentsFeature.select)).expanding.includes(id)) return;
  yield* put(expandingMoved({ id, busy: true }));
  try {
    const page = yield* request<Answer<'replyPage'>>({
      url: `/comment/${entityId}/replies/${id}`,
      params: { after: moreReplies?.after, limit: REPLIES_A_PAGE },
    });
    yield* put(repliesLoaded({ id, ...page }));
  } catch (error) {
    const { message: cause } = failureOf(error);
    yield* put(toastShown('error', t('The replies didn’t load. {cause}', { cause })));
  }
  yield* put(expandingMoved({ id, busy: false }));
}

/** The comment that is being written in a thread. It outlasts the page. */
interface Unsent {
  text?: string;
  /** Set once it has been sent: under the same id the server stores it once. */
  sent?: { id: string; replyId: string | null };
}

const draftName = ({ entityId }: Thread): string => `comment:${entityId}`;
const unsentIn = (thread: Thread): SagaGenerator<Unsent | null> => readDraft(draftName(thread));

function* keep(thread: Thread, changes: Unsent): SagaGenerator<void> {
  const values = { ...(yield* unsentIn(thread)), ...changes };
  yield* put(draftKept({ name: draftName(thread), values: values.text ? values : null }));
}

function* post(
  thread: Thread,
  message: string,
  replyId: string | null,
): SagaGenerator<Answer<'comment'>> {
  const earlier = (yield* unsentIn(thread))?.sent;
  const sent = earlier?.replyId === replyId ? earlier : { id: randomId(), replyId };
  yield* keep(thread, { sent });
  const comment = yield* request<Answer<'comment'>>({
    method: 'POST',
    url: `/comment/${thread.entityId}`,
    data: { message, entity: thread.entity, ...sent },
  });
  yield* put(draftDropped(draftName(thread)));
  return comment;
}

function* send(thread: Thread): Generator {
  if (!(yield* requireAccount())) return;
  const { draft, mode } = yield* select(commentsFeature.select);
  const message = draft.trim();
  yield* put(sendingMoved(true));
  try {
    const saved = yield* mode.kind === 'editing'
      ? request<Answer<'comment'>>({
          method: 'PUT',
          url: `/comment/edit/${mode.commentId}`,
          data: { message },
        })
      : post(thread, message, mode.kind === 'replying' ? mode.commentId : null);
    yield* put(commentSaved(saved));
  } catch (error) {
    const { message: cause } = failureOf(error);
    const news = isInDoubt(error)
      ? t(
          '{cause} Your comment may not have been saved, and sending it again will not post it twice.',
          { cause },
        )
      : t('Your comment was not saved. {cause}', { cause });
    yield* put(sendingMoved(false));
    yield* put(toastShown('error', news));
  }
}

function* remove(thread: Thread, { payload: comment }: ReturnType<typeof deleteAsked>): Generator {
  const { _id } = comment;
  if (
    (yield* openModal({ kind: 'commentDelete', props: { replies: replyCount(comment) } })) !==
    'success'
  )
    return;
  try {
    yield* request({ method: 'DELETE', url: `/comment/delete/${_id}`, params: { ...thread } });
  } catch (error) {
    const { message: cause } = failureOf(error);
    const news = isInDoubt(error)
      ? t('The comment may not have been deleted. {cause}', { cause })
      : t('The comment was not deleted. {cause}', { cause });
    // One that is gone already is as good as deleted.
    if ((error as CallFailed).status !== 404) return yield* put(toastShown('error', news));
  }
  yield* put(commentDeleted(_id));
}

/** Opening another thread cancels all of this, so no answer lands in the wrong one. */
function* runThread({ payload: thread }: ReturnType<typeof threadOpened>): Generator {
  const text = (yield* unsentIn(thread))?.text;
  if (text) yield* put(draftChanged(text));
  yield* all([
    takeEvery(draftChanged, function* ({ payload }) {
      const { mode } = yield* select(commentsFeature.select);
      if (mode.kind !== 'editing') yield* keep(thread, { text: payload });
    }),
    takeLeading(draftSubmitted, send, thread),
    takeEvery(moreRepliesAsked, loadReplies, thread),
    takeEvery(deleteAsked, remove, thread),
    takeEvery(replyAsked, function* ({ payload }) {
      if (yield* requireAccount()) yield* put(replyBegan(payload));
    }),
    call(function* () {
      yield* loadMore(thread);
      yield* takeLeading(moreAsked, loadMore, thread);
    }),
  ]);
}

export const commentsFeature = defineFeature({
  slice: commentsSlice,
  needs: [sessionFeature, draftsFeature],
  *saga(): Generator {
    yield* takeLatest(threadOpened, runThread);
  },
});
