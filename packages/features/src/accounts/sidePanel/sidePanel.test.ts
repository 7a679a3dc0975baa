import { pricesFeature } from '../prices';
import { startTab } from '../../testing';
import { sidePanelFeature, sidePanelOpened } from './sidePanel';

test('opening refreshes the price, the balance and the subscription, each whatever the others do', async () => {
  const tab = await startTab([sidePanelFeature], {
    user: { subscriptionTypeId: 'onyx' },
    site: { tokenSymbol: 'LUX' },
  });
  const exact = { tokenUnits: '30000000000011117116443', wei: '5' };
  tab.server.on('POST /api/user/updateBalance', { balance: { LUX: 30000, BNB: 0 }, exact });
  tab.server.on('GET /api/buytoken/price', { price: 0.05, priceChange24h: 1 });
  tab.server.on('GET /api/buytoken/bnb-price', { bnbPrice: 600 });
  await tab.send(sidePanelOpened());
  expect(tab.state(pricesFeature).tokenUsd).toBe(0.05);
  expect(tab.user()).toMatchObject({
    BSCTokens: 30000,
    balanceTokenUnits: exact.tokenUnits,
    subscriptionTypeId: 'onyx',
  });

  const dateEnd = '2026-07-01T00:00:00.000Z';
  tab.server.on('GET /api/user/checkSubs', {
    data: { dateEnd, subscriptionType: null, canceled: true, period: 'Season' },
  });
  await tab.send(sidePanelOpened());
  expect(tab.user()).toMatchObject({
    subscriptionTypeId: null,
    subscriptionPeriod: 'Season',
    subscriptionCanceled: true,
    subscriptionDateEnd: dateEnd,
  });
});
