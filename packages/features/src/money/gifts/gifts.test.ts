/** @jest-environment jsdom */
import { describe, expect, test } from '@jest/globals';
import { refusal, startTab, testUser, unreachable } from '../../testing';
import { mountHook } from '../../testing/mountHook';
import { navigationFeature } from '../../runtime/navigation';
import { useClaim, useGifts } from '.';

describe('a buyer’s gifts', () => {
  async function open() {
    const tab = await startTab([], { user: {} });
    tab.server.on('GET /api/gifts', { data: [{ _id: 'g', state: 'unsent' }], total: 1, unsent: 1 });
    return { ...tab, ...(await mountHook(tab, useGifts)) };
  }

  test('a step pressed twice is sent once, and the list is read again', async () => {
    const tab = await open();
    const LINK = 'POST /api/gifts/g/link';
    tab.server.on(LINK, () => new Promise((answer) => setTimeout(answer, 100, { data: {} })));
    tab.server.on('GET /api/gifts', { data: [{ _id: 'g', state: 'sent' }], total: 1, unsent: 0 });
    await tab.run(({ onStep }) => onStep('g', 'link'));
    expect(tab.now().working).toEqual({ g: 'link' });
    await tab.run(({ onStep }) => onStep('g', 'link'), 100);
    expect([
      tab.server.calls(LINK).length,
      tab.now().working,
      tab.now().gifts.items[0].state,
    ]).toEqual([1, {}, 'sent']);
  });

  test('taking back what has just been claimed says so, and shows it', async () => {
    const tab = await open();
    tab.server.on('POST /api/gifts/g/take-back', refusal(409, 409001, 'Claimed already.'));
    tab.server.on('GET /api/gifts', {
      data: [{ _id: 'g', state: 'claimed' }],
      total: 1,
      unsent: 0,
    });
    await tab.run(({ onStep }) => onStep('g', 'take-back'));
    expect([tab.toasts(), tab.now().gifts.items[0].state]).toEqual([
      ['Claimed already.'],
      'claimed',
    ]);
  });

  test('a mail goes to the gift’s own call', async () => {
    const tab = await open();
    const values = { email: 'ada@example.test', from: 'Noor', note: '' };
    tab.server.on('POST /api/gifts/g/send', { data: {} });
    await tab.run(({ mailing }) => mailing.onSubmit({ ...values, id: 'g' }));
    expect(tab.server.calls('POST /api/gifts/g/send')[0].body).toEqual(values);
    expect(tab.now().mailing.submission.status).toBe('succeeded');
  });
});

describe('a gift’s link', () => {
  const [READ, CLAIM] = ['GET /api/claims/abc', 'POST /api/claims/abc'];
  const at = (state) => ({ data: { state, items: [] } });

  async function open(options, answer: unknown = at('open')) {
    const tab = await startTab([navigationFeature], options);
    tab.server.on(READ, answer);
    return { ...tab, ...(await mountHook(tab, () => useClaim('abc'))) };
  }

  test('claims nothing by being opened, and makes a guest of a visitor in one step', async () => {
    const tab = await open({});
    expect([tab.now().claimant, tab.server.calls(CLAIM)]).toEqual([null, []]);
    const guest = { email: 'ada@example.test', holding: true };
    const user = { ...testUser({ guest }), accessToken: 'a', refreshToken: 'r' };
    tab.server.on('POST /api/auth/guest', { data: user, remember: true });
    tab.server.on('GET /api/user/me', { data: user });
    tab.server.on(CLAIM, at('yours'));
    await tab.run(({ onSubmit }) => onSubmit({ email: guest.email }));
    expect([tab.now().claim.data.state, tab.now().claimant]).toEqual(['yours', guest.email]);
  });

  test.each([
    ['its answer is lost', unreachable, 'yours'],
    ['somebody else was first', refusal(409, 409001, 'Claimed already.'), 'claimed'],
  ])('shows what really happened when %s', async (_, answer, state) => {
    const tab = await open({ user: {} });
    tab.server.on(CLAIM, answer);
    tab.server.on(READ, at(state));
    await tab.run(({ onSubmit }) => onSubmit({}));
    expect(tab.now().claim.data.state).toBe(state);
  });

  test('that was taken back is no failure to try again', async () => {
    const tab = await open({}, refusal(404, 404001, 'No.'));
    expect(tab.now().claim).toEqual({ status: 'ready', data: null });
  });

  test('is returned to after a login', async () => {
    const tab = await open({});
    await tab.run(({ onLogIn }) => onLogIn());
    expect([tab.visited, tab.state(navigationFeature).lastAuthUrl]).toEqual([
      ['/login'],
      '/claim/abc',
    ]);
  });
});
