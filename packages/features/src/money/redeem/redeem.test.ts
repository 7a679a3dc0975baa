import { expect, test } from '@jest/globals';
import { refusal, startTab, testUser, unreachable } from '../../testing';
import { codeEntered, redeemFeature } from './redeem';

test('a spent code says so, and a good one shows its reward and the new balance', async () => {
  const tab = await startTab([redeemFeature], { user: {} });
  tab.server.on('POST /api/redeem', refusal(409, 409001, 'Used up.'));
  await tab.send(codeEntered({ code: 'OLD' }));
  expect(tab.state(redeemFeature)).toMatchObject({
    reward: null,
    submission: { message: 'Used up.' },
  });
  tab.server.on('POST /api/redeem', { data: { kind: 'tokens', tokenUnits: '7' } });
  tab.server.on('GET /api/user/me', { data: testUser({ balanceTokenUnits: '7' }) });
  await tab.send(codeEntered({ code: 'NEW' }));
  expect([tab.state(redeemFeature).reward.tokenUnits, tab.user().balanceTokenUnits]).toEqual([
    '7',
    '7',
  ]);
});

test('a redemption whose answer was lost shows its reward', async () => {
  const tab = await startTab([redeemFeature], { user: {} });
  const reward = { kind: 'tokens', tokenUnits: '7' };
  tab.server.on('POST /api/redeem', unreachable);
  tab.server.on('GET /api/user/me', { data: testUser() });
  tab.server.on('POST /api/attempts/settle', () => {
    tab.server.on('POST /api/redeem', { data: reward });
    return { data: { made: true } };
  });
  await tab.send(codeEntered({ code: 'NEW' }));
  const [first, second] = tab.server
    .calls('POST /api/redeem')
    .map(({ headers }) => headers['idempotency-key']);
  expect([tab.state(redeemFeature).reward, second]).toEqual([reward, first]);
  expect(first).toBeTruthy();
});
