import { expect, test } from '@jest/globals';
import { refusal, startTab, unreachable } from '../../testing';
import { commentsFeature } from './sagas';
import {
  commentsSlice,
  deleteAsked,
  draftSubmitted,
  hasMore,
  moreAsked,
  moreRepliesAsked,
  replyAsked,
} from './slice';

const { composerCancelled, draftChanged, editBegan, threadOpened } = commentsSlice.actions;
const comment = (_id, more = {}) => ({
  _id,
  message: `Text ${_id}`,
  replyId: null,
  replies: [],
  author: { userName: 'usher' },
  ...more,
});
const reply = comment('a1', { replyId: 'a' });
const ids = (tab) => tab.state(commentsFeature).feed.items.map(({ _id }) => _id);

/** Five threads and one reply, two threads a page. */
async function open(options = { user: {} }) {
  const tab = await startTab([commentsFeature], options);
  const threads = [
    comment('a', { replies: [reply] }),
    ...['b', 'c', 'd', 'e'].map((id) => comment(id)),
  ];
  tab.server.on('GET /comment/post', ({ query: { page } }) => ({
    data: threads.slice(page * 2 - 2, page * 2),
    total: threads.flatMap((thread) => [thread, ...thread.replies]).length,
  }));
  tab.server.on('DELETE /comment/delete/a', () => void threads.shift());
  await tab.send(threadOpened({ entityId: 'post', entity: 'Posts' }));
  return tab;
}

test('pages load from 1 until comments plus replies reach the total', async () => {
  const tab = await open();
  for (let asks = 0; asks < 4; asks++) await tab.send(moreAsked());
  expect(tab.server.calls('GET /comment/post').map(({ query }) => query)).toEqual(
    ['1', '2', '3'].map((page) => ({ page, entity: 'Posts', replies: '5' })),
  );
  expect(ids(tab)).toEqual(['a', 'b', 'c', 'd', 'e']);
});

test('replying clears editing; editing clears replying and fills the draft', async () => {
  const tab = await open();
  const composer = () => [tab.state(commentsFeature).mode.kind, tab.state(commentsFeature).draft];
  await tab.send(replyAsked(comment('a')));
  await tab.send(editBegan(comment('b')));
  expect(composer()).toEqual(['editing', 'Text b']);
  await tab.send(replyAsked(comment('a')));
  expect(composer()).toEqual(['replying', '']);
  await tab.send(draftChanged('Mine'));
  await tab.send(composerCancelled());
  expect(composer()).toEqual(['none', 'Mine']);
});

test('a failed reply keeps its draft and target; a sent one joins its thread and clears them', async () => {
  const tab = await open();
  await tab.send(replyAsked(reply));
  await tab.send(draftChanged(' Encore '));
  tab.server.on('POST /comment/post', unreachable);
  await tab.send(draftSubmitted());
  expect(tab.state(commentsFeature)).toMatchObject({
    draft: ' Encore ',
    mode: { commentId: 'a1' },
    busy: false,
  });
  expect(tab.toasts()).toHaveLength(1);

  tab.server.on('POST /comment/post', comment('a2', { replyId: 'a' }));
  await tab.send(draftSubmitted());
  expect(tab.server.calls().at(-1).body).toEqual({
    id: expect.any(String),
    message: 'Encore',
    entity: 'Posts',
    replyId: 'a1',
  });
  const { feed, draft, mode } = tab.state(commentsFeature);
  expect([feed.items[0].replies.length, feed.total, draft, mode.kind]).toEqual([2, 7, '', 'none']);
});

test('an edit changes the comment in place, and keeps its replies', async () => {
  const tab = await open();
  tab.server.on('PUT /comment/edit/a', ({ body }) => comment('a', body));
  await tab.send(editBegan(comment('a')));
  await tab.send(draftChanged('Better'));
  await tab.send(draftSubmitted());
  expect(tab.state(commentsFeature).feed).toMatchObject({
    total: 6,
    items: [{ message: 'Better', replies: [reply] }, {}],
  });
});

test('deleting asks first, takes the replies along, and skips nothing on the next page', async () => {
  const tab = await open();
  await tab.send(deleteAsked(comment('a')));
  await tab.endModal('reject');
  expect(ids(tab)).toEqual(['a', 'b']);
  await tab.send(deleteAsked(comment('a')));
  await tab.endModal('success');
  expect(tab.server.calls().at(-1).query).toEqual({ entityId: 'post', entity: 'Posts' });
  expect(tab.state(commentsFeature).feed.total).toBe(4);
  await tab.send(moreAsked());
  await tab.send(moreAsked());
  expect(ids(tab)).toEqual(['b', 'c', 'd', 'e']);
});

test('a failed deletion keeps the comment, and a failed page can be asked for again', async () => {
  const tab = await open();
  tab.server.on('DELETE /comment/delete/b', refusal(403, 403001));
  await tab.send(deleteAsked(comment('b')));
  await tab.endModal('success');
  expect([ids(tab), tab.toasts().length]).toEqual([['a', 'b'], 1]);
  tab.server.on('GET /comment/post', unreachable);
  await tab.send(moreAsked());
  expect(tab.state(commentsFeature)).toMatchObject({ page: 1, feed: { status: 'failed' } });
});

test('a guest who replies is asked to log in', async () => {
  const tab = await open({});
  await tab.send(replyAsked(reply));
  expect([tab.modal().kind, tab.state(commentsFeature).mode.kind]).toEqual(['needAuth', 'none']);
});

test('what is being typed outlasts an edit, another thread and a reload', async () => {
  const tab = await open();
  const draftIn = (one) => one.state(commentsFeature).draft;
  await tab.send(draftChanged('Half a thought'));
  await tab.send(editBegan(comment('b')));
  await tab.send(draftChanged('Text b, mended'));
  tab.server.on('PUT /comment/edit/b', comment('b'));
  await tab.send(draftSubmitted());
  expect(draftIn(tab)).toBe('Half a thought');
  await tab.send(threadOpened({ entityId: 'other', entity: 'Posts' }));
  expect(draftIn(tab)).toBe('');
  expect(draftIn(await open({ user: {}, browser: tab.browser }))).toBe('Half a thought');
});

test('a comment whose answer was lost keeps its id, and the next has another', async () => {
  const tab = await open();
  const answers = [unreachable, comment('x'), comment('y')];
  tab.server.on('POST /comment/post', () => answers.shift());
  for (const text of ['Bravo', 'Bravo!', 'Bravo!']) {
    await tab.send(draftChanged(text));
    await tab.send(draftSubmitted());
  }
  const sent = tab.server.calls('POST /comment/post').map(({ body }) => body.id);
  expect(sent.map((id) => id === sent[0])).toEqual([true, true, false]);
});

test('deleting names the replies, and one that is gone already goes from the page', async () => {
  const tab = await open();
  tab.server.on('DELETE /comment/delete/a', refusal(404, 404001));
  await tab.send(deleteAsked(comment('a', { replies: [reply] })));
  expect(tab.modal().props).toEqual({ replies: 1 });
  await tab.endModal('success');
  expect([ids(tab), tab.toasts()]).toEqual([['b'], []]);
});

test('a long thread opens page by page, around the user’s own reply and a deletion', async () => {
  const tab = await startTab([commentsFeature], { user: {} });
  const nth = (n) => comment(`r${n}`, { replyId: 'a', createdAt: new Date(n).toISOString() });
  const feed = () => tab.state(commentsFeature).feed;
  const shown = () => [
    feed().items[0].replies.map(({ _id }) => _id),
    feed().total,
    hasMore(feed()),
  ];
  const more = (answer) => {
    tab.server.on('GET /comment/post/replies/a', answer);
    return tab.send(moreRepliesAsked(feed().items[0]));
  };
  const thread = comment('a', { replies: [nth(1)], moreReplies: { total: 3, after: 11 } });
  tab.server.on('GET /comment/post', { data: [thread], total: 4 });
  await tab.send(threadOpened({ entityId: 'post', entity: 'Posts' }));
  tab.server.on('POST /comment/post', nth(4));
  await tab.send(replyAsked(thread));
  await tab.send(draftSubmitted());
  await more(unreachable);
  expect([shown(), tab.toasts().length]).toEqual([[['r1', 'r4'], 5, false], 1]);

  await more({ data: [nth(2)], total: 4, after: 12 });
  expect(shown()).toEqual([['r1', 'r2', 'r4'], 5, false]);
  tab.server.on('DELETE /comment/delete/r1', {});
  await tab.send(deleteAsked(nth(1)));
  await tab.endModal('success');
  await tab.send(deleteAsked(feed().items[0]));
  expect(tab.modal().props).toEqual({ replies: 3 });
  await tab.endModal('reject');
  await more({ data: [nth(3), nth(4), nth(5)], total: 4, after: null });
  expect(tab.server.calls().at(-1).query.after).toBe('12');
  expect(shown()).toEqual([['r2', 'r3', 'r4', 'r5'], 5, false]);
  expect(feed().items[0].moreReplies).toBeUndefined();
});

test('one comment too many is told why, and its text stays', async () => {
  const tab = await open();
  tab.server.on('POST /comment/post', refusal(429, 429001, 'Too many comments.'));
  await tab.send(draftChanged('Encore'));
  await tab.send(draftSubmitted());
  expect(JSON.stringify(tab.toasts())).toContain('Your comment was not saved. Too many comments.');
  expect(tab.state(commentsFeature)).toMatchObject({ draft: 'Encore', busy: false });
});
