import { expect, test } from '@jest/globals';
import { refusal, startTab, testUser } from '../../testing';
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
