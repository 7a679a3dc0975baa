import {
  answer,
  createFakeSockets,
  refusal,
  refusalFor,
  startTab,
  unreachable,
} from '../../testing';
import { chatFeature } from './sagas';
import { chatActions as actions } from './slice';

const standing = { role: 'viewer', banned: false, timedOutUntil: null };
const said = (sequence) => ({
  sequence,
  kind: 'message',
  text: `#${sequence}`,
  user: { _id: 'ann' },
});
let tab, opened;

const state = () => tab.state(chatFeature);
const shown = () => state().entries.map(({ sequence }) => sequence);
const emit = (event) => (opened.at(-1).emit(event), tab.advance(0));
const receive = (data) => emit({ type: 'message', data });
const welcome = (entries, sequence, fresh) =>
  receive({ type: 'welcome', room: { viewers: 2 }, standing, entries, sequence, fresh });

beforeEach(async () => {
  const { openSocket, ...sockets } = createFakeSockets();
  opened = sockets.opened;
  tab = await startTab([chatFeature], { user: { id: 'me' }, services: { openSocket } });
  tab.server.on('GET /api/rooms/show', { data: standing });
  await tab.send(actions.roomEntered({ roomId: 'show', userId: 'me' }));
  await welcome([said(1), said(2)], 2, true);
});

test('a lost connection carries on from the last entry, with no gap and no repeat', async () => {
  tab.server.on('GET /api/rooms/show', unreachable);
  await emit({ type: 'closed' });
  await tab.advance(20_000);
  expect([state().connected, opened.length, shown()]).toEqual([false, 1, [1, 2]]);
  tab.server.on('GET /api/rooms/show', { data: standing });
  await tab.advance(8000);
  expect(opened[1]).toMatchObject({
    path: '/api/rooms/show/socket?after=2',
    accessToken: 'token-1',
  });
  await welcome(
    [said(3), { sequence: 4, kind: 'removed', sequences: [1], user: { _id: 'ann' } }],
    4,
    false,
  );
  await receive({ type: 'entries', entries: [said(3), said(5)] });
  expect([state().connected, shown()]).toEqual([true, [2, 3, 5]]);
});

test('after too long away the history is replaced, and it never grows without end', async () => {
  await welcome([said(2000)], 2000, true);
  expect(shown()).toEqual([2000]);
  await receive({
    type: 'entries',
    entries: Array.from({ length: 300 }, (_, index) => said(2001 + index)),
  });
  expect([shown().length, shown().at(-1)]).toEqual([200, 2300]);
});

test('leaving, or losing the ticket, ends the attempts', async () => {
  tab.server.on('GET /api/rooms/show', refusalFor('notEntitled'));
  await emit({ type: 'closed' });
  await tab.advance(60_000);
  expect([tab.server.calls('GET /api/rooms/show').length, state().room, opened[0].closed]).toEqual([
    2,
    null,
    true,
  ]);
});

test('only what happens to the reader changes their standing', async () => {
  const happen = (sequence, _id, happening) =>
    receive({ type: 'entries', entries: [{ sequence, user: { _id }, ...happening }] });
  await happen(3, 'ann', { kind: 'banned' });
  await happen(4, 'me', { kind: 'timedOut', until: 'later' });
  expect(state().standing).toEqual({ ...standing, timedOutUntil: 'later' });
  await happen(5, 'me', { kind: 'promoted' });
  expect(state().standing).toEqual({ ...standing, role: 'moderator' });
});

test('a message that fails keeps its draft and its id; the same words later are a new message', async () => {
  const submit = (reply) => (
    tab.server.on('POST /api/rooms/show/messages', reply),
    tab.send(actions.draftSubmitted())
  );
  await tab.send(actions.draftChanged('Bravo'));
  await submit(unreachable);
  expect(state()).toMatchObject({ draft: 'Bravo', sending: { status: 'failed' } });
  await submit(answer(204));
  expect(state().draft).toBe('');
  await tab.send(actions.draftChanged('Bravo'));
  await submit(answer(204));
  const [first, retry, later] = tab.server
    .calls('POST /api/rooms/show/messages')
    .map(({ body }) => body.id);
  expect([retry === first, later === first]).toEqual([true, false]);
});

test('a tip whose answer is lost is sent once, and shown as made', async () => {
  const tip = actions.tipConfirmed({ coins: 20, text: '' });
  const answers = [unreachable, answer(204)];
  tab.server.on('POST /api/user/updateBalance', unreachable);
  tab.server.on('POST /api/attempts/settle', { data: { made: true } });
  tab.server.on('POST /api/rooms/show/tips', () => answers.shift());
  await tab.send(actions.paneChanged('tip'));
  tab.store.dispatch(tip);
  await tab.send(tip);
  const keys = tab.server
    .calls('POST /api/rooms/show/tips')
    .map(({ headers }) => headers['idempotency-key']);
  expect([keys, state().pane]).toEqual([[keys[0], keys[0]], 'messages']);
});

describe('a tip by card', () => {
  test('leads to the card page, which comes back to the show', async () => {
    tab.server.on('POST /api/rooms/show/tips/card', {
      data: { status: 'pending', cardUrl: '/checkout/sandbox/o1' },
    });
    await tab.send(actions.cardTipConfirmed({ cents: 500, text: 'Bravo' }));
    expect(tab.server.calls('POST /api/rooms/show/tips/card').map(({ body }) => body)).toEqual([
      { cents: 500, text: 'Bravo', returnTo: '/?tip=1' },
    ]);
    expect(tab.services.navigation.current()).toBe('/checkout/sandbox/o1');
  });

  test.each([
    ['', 'GET /api/orders/o1', { status: 'paid' }, 'Your tip has arrived. Thank you!'],
    ['&left=1', 'POST /api/orders/o1/cancel', { status: 'failed', problem: 'Left.' }, 'Left.'],
  ])('is reported once on the way back (%#)', async (more, call, order, toast) => {
    tab.server.on(call, { data: order });
    tab.services.navigation.go(`/play?t=5&tip=1&order=o1${more}`);
    await tab.send(actions.roomEntered({ roomId: 'show', userId: 'me' }));
    expect([tab.toasts(), tab.services.navigation.current()]).toEqual([[toast], '/play?t=5']);
  });
});

test('a refused order says why', async () => {
  tab.server.on(
    'POST /api/rooms/show/moderation',
    refusal(404, 404001, 'That username was not found.'),
  );
  await tab.send(actions.moderationOrdered({ action: 'promote', userName: 'nobody' }));
  expect(tab.toasts()).toEqual(['That username was not found.']);
});
