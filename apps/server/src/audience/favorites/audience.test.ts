import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { updateItem } from '../../catalogue/items';
import { grantEntitlement } from '../../catalogue/entitlements';
import { setSubscription } from '../../catalogue/subscriptions';
import { createTestItem, createTestUser, startTestSite } from '../../testing';

let site;
beforeAll(async () => void (site = await startTestSite()));
afterAll(() => site.close());

const item = (fields) => createTestItem(site, fields);
const get = async (url, as) => (await site.call('GET', url, { as })).json();
const tab = async (name, as) => (await get(`/api/my-faves/${name}`, as)).data.map(({ _id }) => _id);
const stateOf = async (id, as) => (await get(`/api/viewer?ids=${id}`, as)).data[id];
const inTx = (work) => site.platform.db.transaction(work);
const give = (user, id) => inTx((tx) => grantEntitlement(tx, user.id, id, site.platform.now()));
const paid = { access: 'paid', priceCents: 499 };

describe('My Faves', () => {
  test('each choice lands in its tab, and a follower counts once', async () => {
    const as = await createTestUser(site);
    const [video, star, channel, show] = await Promise.all(
      ['video', 'star', 'channel', 'program'].map((kind) => item({ kind })),
    );
    const post = await item({ kind: 'post', starId: star });
    await Promise.all(
      [video, star, star, star, channel].map((id) =>
        site.call('PUT', `/api/favorites/${id}`, { as }),
      ),
    );
    await site.call('PUT', `/api/reminders/${show}`, { as });
    const tabs = await Promise.all(
      ['favorites', 'artists', 'channels', 'events', 'posts'].map((name) => tab(name, as)),
    );
    expect(tabs).toEqual([[video], [star], [channel], [show], [post]]);
    expect([(await stateOf(video, as)).favorite, (await stateOf(show, as)).reminded]).toEqual([
      true,
      true,
    ]);
    expect((await get(`/api/stars/${star}`)).data.followers).toBe(1);
    await site.call('DELETE', `/api/favorites/${star}`, { as });
    expect([(await get(`/api/stars/${star}`)).data.followers, await tab('posts', as)]).toEqual([
      0,
      [],
    ]);
    expect(await tab('favorites', await createTestUser(site))).toEqual([]);
  });

  test('watching keeps the position, and recommendations follow interests and history', async () => {
    const as = await createTestUser(site, { preferredCategories: ['Folk'] });
    const starId = await item({ kind: 'star' });
    const seen = await item({ starId, category: 'Dance' });
    const [popular, liked, sibling] = [
      await item({ popularity: 99 }),
      await item({ category: 'Folk' }),
      await item({ starId, category: 'Dance' }),
    ];
    await site.call('PUT', `/api/watched/${seen}`, { as, body: { positionS: 12.5 } });
    expect([await tab('watched', as), (await stateOf(seen, as)).positionS]).toEqual([[seen], 12.5]);
    const recommended = await tab('recommended', as);
    expect([recommended.slice(0, 3), recommended.includes(seen)]).toEqual([
      [sibling, liked, popular],
      false,
    ]);
  });
});

test('a player left open does not set back what another device has watched since', async () => {
  const [as, id] = [await createTestUser(site), await item()];
  const [laptop, phone] = [{ id: 'laptop' }, { id: 'phone', foundS: 6 }];
  for (const [positionS, viewing, stands] of [
    [6, laptop, 6],
    [24, phone, 24],
    [7, laptop, 24],
    [20, phone, 20],
    [30, laptop, 30],
    [2, { id: 'later', foundS: 30 }, 2],
    [1, undefined, 1],
  ]) {
    const answer = await site.call('PUT', `/api/watched/${id}`, {
      as,
      body: { positionS, viewing },
    });
    expect([answer.json().positionS, (await stateOf(id, as)).positionS]).toEqual([stands, stands]);
  }
});

test('a repeated batch of views counts once, and an unknown item does not spoil it', async () => {
  const [as, itemId] = [await createTestUser(site), await item()];
  const views = [itemId, itemId, randomUUID()].map((id) => ({ id: randomUUID(), itemId: id }));
  const send = () =>
    site.call('POST', '/api/content/views', {
      headers: { 'x-auth-token': as.accessToken },
      body: { views },
    });
  const answers = await Promise.all([send(), send(), send()]);
  expect(answers.map((answer) => answer.json().counted).sort()).toEqual([0, 0, 2]);
  expect((await get(`/api/videos/${itemId}`)).data.views).toBe(2);
});

describe('entitlements', () => {
  test('a channel opens its videos and a pass its venue’s events, for their holder alone', async () => {
    const [holder, other] = [await createTestUser(site), await createTestUser(site)];
    const [video, outside, venueId] = [
      await item(paid),
      await item(paid),
      await item({ kind: 'venue', ...paid }),
    ];
    const show = await item({
      kind: 'program',
      ...paid,
      show: { venueId, startsAt: new Date(), timezone: 'UTC' },
    });
    await give(holder, await item({ kind: 'channel', ...paid, videoIds: [video] }));
    await give(holder, venueId);
    const entitled = (as) =>
      Promise.all([video, show, outside].map(async (id) => (await stateOf(id, as)).entitled));
    expect([await entitled(holder), await entitled(other)]).toEqual([
      [true, true, false],
      [false, false, false],
    ]);
  });

  test('a withdrawn video stays with its buyer only', async () => {
    const [buyer, other, id] = [
      await createTestUser(site),
      await createTestUser(site),
      await item(paid),
    ];
    await give(buyer, id);
    await inTx((tx) => updateItem(tx, id, { status: 'withdrawn' }));
    expect(await stateOf(id, buyer)).toMatchObject({ entitled: true, owned: true });
    expect(await stateOf(id, other)).toBeUndefined();
  });

  test('a cancelled plan opens subscriber videos until its end, and never paid ones', async () => {
    const [as, video, paidVideo] = [
      await createTestUser(site),
      await item({ access: 'subscribers' }),
      await item(paid),
    ];
    const accessEnds = new Date(site.platform.now().getTime() + 1000);
    await inTx((tx) =>
      setSubscription(tx, { userId: as.id, period: 'Month', accessEnds, canceled: true }),
    );
    site.advance(999);
    expect([(await stateOf(video, as)).entitled, (await stateOf(paidVideo, as)).entitled]).toEqual([
      true,
      false,
    ]);
    site.advance(1);
    expect((await stateOf(video, as)).entitled).toBe(false);
  });
});

describe('comments', () => {
  const say = (id, as, message, more) =>
    site.call('POST', `/comment/${id}`, { as, body: { message, ...more } });

  test('they page by thread, count replies in the total, and keep replies one level deep', async () => {
    const [as, id] = [await createTestUser(site), await item({ kind: 'blog' })];
    const first = (await say(id, as, 'First', { entity: 'Blogs' })).json();
    const reply = (await say(id, as, 'Reply', { replyId: first._id })).json();
    await say(id, as, '<b>Deeper</b>', { replyId: reply._id });
    for (let count = 0; count < 10; count++) await say(id, as, `Later ${count}`);
    const [one, two] = [
      await get(`/comment/${id}?page=1&entity=Blogs`),
      await get(`/comment/${id}?page=2`),
    ];
    expect([one.total, one.data.length, one.data[0].message]).toEqual([13, 10, 'Later 9']);
    expect(two.data).toMatchObject([
      {
        message: 'First',
        canEdit: false,
        replies: [{ message: 'Reply' }, { message: '<b>Deeper</b>' }],
      },
    ]);
    await site.call('DELETE', `/comment/delete/${first._id}?entityId=${id}&entity=Blogs`, { as });
    expect((await get(`/comment/${id}`)).total).toBe(10);
  });

  test('a long thread comes in pages to those who ask, and whole to those who do not', async () => {
    const [as, id] = [await createTestUser(site), await item({ kind: 'blog' })];
    const { _id } = (await say(id, as, 'First')).json();
    await site.platform.db
      .execute(`insert into comments (item_id, author_id, reply_id, message, created_at)
      select '${id}', '${as.id}', '${_id}', n, now() from generate_series(1, 602) n order by n`);
    const numbers = (replies) => replies.map(({ message }) => Number(message));
    const upTo602 = Array.from({ length: 602 }, (_, at) => at + 1);
    for (const { data } of await Promise.all([1, 2, 3].map(() => get(`/comment/${id}`))))
      expect([numbers(data[0].replies), data[0].moreReplies]).toEqual([upTo602, undefined]);

    const { data, total } = await get(`/comment/${id}?replies=2`);
    const [{ replies, moreReplies }] = data;
    expect([total, numbers(replies), moreReplies.total]).toEqual([603, [1, 2], 602]);
    await site.call('DELETE', `/comment/delete/${replies[1]._id}`, { as });
    const pages = [];
    for (let { after } = moreReplies; after !== null; { after } = pages.at(-1))
      pages.push(await get(`/comment/${id}/replies/${_id}?limit=100&after=${after}`));
    expect([pages.length, pages[0].total]).toEqual([6, 601]);
    expect(numbers(pages.flatMap((page) => page.data))).toEqual(upTo602.slice(2));
    const elsewhere = `/comment/${await item({ kind: 'blog' })}/replies/${_id}`;
    expect((await site.call('GET', elsewhere)).statusCode).toBe(404);
  });

  test('one person writes 30 in five minutes, and may still send a stored one again', async () => {
    const [as, other] = [await createTestUser(site), await createTestUser(site)];
    const pages = [await item({ kind: 'blog' }), await item({ kind: 'video' })];
    const ids = Array.from({ length: 30 }, () => crypto.randomUUID());
    for (const [at, id] of ids.entries())
      expect((await say(pages[at % 2], as, 'Bravo', { id })).statusCode).toBe(200);
    const refused = await say(pages[0], as, 'Bravo');
    expect([refused.statusCode, refused.json().error]).toEqual([
      429,
      'Too many comments. Try again in 5 minutes.',
    ]);
    expect((await say(pages[0], as, 'Bravo', { id: ids[0] })).statusCode).toBe(200);
    expect((await say(pages[0], other, 'Bravo')).statusCode).toBe(200);
  });

  test('one that is sent again is stored once, and one that shows nothing is refused', async () => {
    const [as, other] = [await createTestUser(site), await createTestUser(site)];
    const article = await createTestItem(site, { kind: 'blog' });
    const send = (who, body) => site.call('POST', `/comment/${article}`, { as: who, body });
    const id = crypto.randomUUID();
    await Promise.all([1, 2].map(() => send(as, { id, message: 'Bravo' })));
    expect((await send(other, { id, message: 'Mine now' })).statusCode).toBe(409);
    expect(await get(`/comment/${article}`)).toMatchObject({
      total: 1,
      data: [{ message: 'Bravo', editedAt: null }],
    });
    for (const message of ['\u200b', '\u2060\n\u3164 \u2800'])
      expect((await send(as, { message })).json().error).toBe('Write something first.');
  });

  test('a comment is 1 to 2,000 characters after trimming, as people count', async () => {
    const [as, id] = [await createTestUser(site), await item({ kind: 'blog' })];
    const statuses = [];
    for (const text of [' \n ', 'a', ` ${'👩‍🎤'.repeat(2000)} `, 'a'.repeat(2001)])
      statuses.push((await say(id, as, text)).statusCode);
    expect(statuses).toEqual([400, 200, 200, 400]);
  });

  test('only the author edits; the author, the post’s star and an admin delete', async () => {
    const [author, other, star, otherStar, admin] = await Promise.all(
      [{}, {}, { artist: true }, { artist: true }, { role: 'admin' }].map((fields) =>
        createTestUser(site, fields),
      ),
    );
    const id = await item({ kind: 'post', starId: star.linkedArtistId });
    const outcomes = [];
    for (const as of [author, other, star, otherStar, admin]) {
      const { _id } = (await say(id, author, 'Bravo')).json();
      const edited = await site.call('PUT', `/comment/edit/${_id}`, {
        as,
        body: { message: 'Boo' },
      });
      outcomes.push([
        edited.statusCode,
        (await site.call('DELETE', `/comment/delete/${_id}`, { as })).statusCode,
      ]);
    }
    expect(outcomes).toEqual([
      [200, 200],
      [403, 403],
      [403, 200],
      [403, 403],
      [403, 200],
    ]);
    expect((await site.call('GET', `/comment/${id}`)).statusCode).toBe(401);
  });
});

test('updates need a confirmed address, mail it once, and end by the link', async () => {
  const admin = await createTestUser(site, { role: 'admin' });
  const post = (step, body) => site.call('POST', `/api/updates${step}`, { body });
  const inbox = async () => (await get('/api/dev/inbox?to=list@example.test')).data;
  const list = async () => (await get('/api/updates', admin)).data.map(({ email }) => email);
  await post('', { email: ' List@Example.test ' });
  await post('', { email: 'list@example.test' });
  expect([(await inbox()).length, await list()]).toEqual([1, []]);
  const [, token] = /confirm\/(\S+)/.exec((await inbox())[0].text);
  expect((await post('/confirm', { token: token.slice(0, -1) })).statusCode).toBe(400);
  await post('/confirm', { token });
  expect(await list()).toEqual(['list@example.test']);
  await post('/unsubscribe', { token: /unsubscribe\/(\S+)/.exec((await inbox())[0].text)[1] });
  expect([await list(), (await post('/confirm', { token })).statusCode]).toEqual([[], 409]);
});
