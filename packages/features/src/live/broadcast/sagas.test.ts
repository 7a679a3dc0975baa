import { createFakeSockets, startTab } from '../../testing';
import { broadcastFeature, POLL_MS } from './sagas';
import { broadcastActions as actions } from './slice';
import { SETTLE } from './whipSagas';

let tab, opened, captures, permission;
const state = () => tab.state(broadcastFeature);
const emit = (event) => (opened.at(-1).emit(event), tab.advance(0));
const eventIs = (eventState) => ({ data: { _id: 'show', state: eventState } });

async function open() {
  await permission();
  const listen = (name) => (listener) => ((capture[name] = listener), () => (capture[name] = null));
  const capture = {
    stream: `stream ${captures.length}`,
    record: listen('recording'),
    publish: (target) => ((capture.target = target), listen('whip')),
    onEnded: listen('unplug'),
    setMuted: (muted) => (capture.muted = muted),
    close: () => (capture.closed = true),
  };
  captures.push(capture);
  return capture;
}

async function goOnAir() {
  await tab.send(actions.captureAsked({ source: 'camera' }));
  await tab.send(actions.sendingStarted());
  await emit({ type: 'open' });
}

beforeEach(async () => {
  const { openSocket, ...sockets } = createFakeSockets();
  [opened, captures, permission] = [sockets.opened, [], async () => undefined];
  const services = { openSocket, capture: { open, devices: async () => [] } };
  tab = await startTab([broadcastFeature], { user: { instantLiveId: 'show' }, services });
  tab.server.on('GET /api/events/show', eventIs('live'));
  tab.server.on('GET /api/events/show/ingest', { streamKey: 'old' });
  await tab.send(actions.stageOpened('show'));
});

test('the camera is sent, and a lost connection starts a new recording', async () => {
  await goOnAir();
  captures[0].recording('first');
  await emit({ type: 'closed' });
  expect([state().uplink, captures[0].recording]).toEqual(['reconnecting', null]);
  await tab.advance(1000);
  await emit({ type: 'open' });
  captures[0].recording('second');
  expect([state().uplink, opened.map(({ sent }) => sent)]).toEqual([
    'sending',
    [['first'], ['second']],
  ]);
});

test('a weak connection warns, and a hopeless one is replaced', async () => {
  await goOnAir();
  for (const [unsentBytes, uplink] of [
    [1e6, 'congested'],
    [0, 'sending'],
    [1e7, 'reconnecting'],
  ]) {
    opened[0].unsentBytes = unsentBytes;
    captures[0].recording('chunk');
    expect(state().uplink).toBe(uplink);
  }
  expect(opened[0].closed).toBe(true);
});

test('a refusal stops the attempts, and is shown', async () => {
  await goOnAir();
  await emit({ type: 'closed', refusal: 'Another broadcast has taken over.' });
  await tab.advance(30_000);
  expect([state(), opened.length]).toMatchObject([
    { uplink: 'off', failure: 'Another broadcast has taken over.' },
    1,
  ]);
});

test('the camera stays on air until a screen is chosen, and muting carries over', async () => {
  await goOnAir();
  await tab.send(actions.muteChanged(true));
  permission = () => Promise.reject(Object.assign(new Error(), { name: 'NotAllowedError' }));
  await tab.send(actions.captureAsked({ source: 'screen' }));
  expect(state()).toMatchObject({
    uplink: 'sending',
    stream: 'stream 0',
    failure: expect.stringMatching('not allowed'),
  });
  permission = async () => undefined;
  await tab.send(actions.captureAsked({ source: 'screen' }));
  expect([captures[0].closed, captures[1].muted, opened[1].path]).toEqual([
    true,
    true,
    '/api/events/show/broadcast?source=screen',
  ]);
  captures[1].unplug();
  expect([state(), opened[1].closed]).toMatchObject([{ uplink: 'off', stream: null }, true]);
});

test.each([
  [
    'here',
    () => (
      tab.server.on('POST /event/show/stop/', eventIs('replay')),
      tab.send(actions.endConfirmed())
    ),
  ],
  [
    'elsewhere',
    () => (tab.server.on('GET /api/events/show', eventIs('replay')), tab.advance(POLL_MS)),
  ],
])('a show that is ended %s turns the camera off', async (_where, end) => {
  await goOnAir();
  await end();
  expect([captures[0].closed, opened[0].closed, tab.user().instantLiveId]).toEqual([
    true,
    true,
    null,
  ]);
});

test('leaving turns the camera off, even one that is allowed only afterwards', async () => {
  await goOnAir();
  let allow;
  permission = () => new Promise((done) => (allow = done));
  await tab.send(actions.captureAsked({ source: 'screen' }));
  await tab.send(actions.stageLeft());
  allow();
  await tab.advance(0);
  expect([captures.map(({ closed }) => closed), opened[0].closed, tab.toasts()]).toEqual([
    [true, true],
    true,
    [expect.stringMatching('stays open')],
  ]);
});

test('a reset replaces the key', async () => {
  tab.server.on('POST /api/events/show/ingest/reset', { streamKey: 'new' });
  await tab.send(actions.keyResetConfirmed());
  await tab.advance(POLL_MS);
  expect(state().ingest.data).toEqual({ streamKey: 'new' });
});

test('a key that the server replaced is read again', async () => {
  tab.server.on('GET /api/events/show', { data: { ...eventIs('live').data, problem: 'Replaced' } });
  tab.server.on('GET /api/events/show/ingest', { streamKey: 'new' });
  await tab.advance(POLL_MS);
  expect(state().ingest.data).toEqual({ streamKey: 'new' });
});

describe('where WHIP is offered', () => {
  const offer = (streamKey) =>
    tab.server.on('GET /api/events/show/ingest', { streamKey, whipUrl: '/whip' });
  const stageSays = (more) =>
    tab.server.on('GET /api/events/show', { data: { ...eventIs('live').data, ...more } });
  const hear = (news) => (captures[0].whip(news), tab.advance(0));
  const drop = async () => (await hear('dropped'), tab.advance(SETTLE.looks * SETTLE.everyMs));

  beforeEach(async () => {
    offer('old');
    await tab.send(actions.captureAsked({ source: 'camera' }));
    await tab.send(actions.sendingStarted());
  });

  test('it is used, and no socket is opened', async () => {
    await hear('sending');
    expect([state().uplink, captures[0].target, opened]).toEqual([
      'sending',
      { url: '/whip', key: 'old' },
      [],
    ]);
    await tab.send(actions.sendingStopped());
    expect(captures[0].whip).toBeNull();
  });

  test.each(['failed', 'silent'])('once it has %s, the socket takes over', async (end) => {
    await hear(end);
    await emit({ type: 'open' });
    expect([state().uplink, captures[0].whip]).toEqual(['sending', null]);
    await emit({ type: 'closed' });
    await tab.advance(1000);
    expect([opened.length, captures[0].whip]).toEqual([2, null]);
  });

  test.each([
    [{ signal: { via: 'rtmp' } }, 'Another broadcast has taken over.'],
    [{ signal: { via: 'whip' } }, 'Another broadcast has taken over.'],
    [{ problem: 'The picture is too large.' }, 'The picture is too large.'],
  ])('dropped with %j, it stops and says why', async (more, failure) => {
    stageSays(more);
    await drop();
    expect([state(), opened]).toMatchObject([{ uplink: 'off', failure }, []]);
  });

  test('dropped for no reason, it goes on by the socket', async () => {
    await drop();
    expect(opened).toHaveLength(1);
  });

  test('dropped by a new key, it goes on with that key', async () => {
    offer('new');
    await drop();
    expect([captures[0].target.key, opened]).toEqual(['new', []]);
  });
});
