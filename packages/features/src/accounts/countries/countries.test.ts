import { startTab } from '../../testing';
import { countriesAsked, countriesFeature } from './countries';

test('the list loads when first asked for, again after a failure, and then no more', async () => {
  const tab = await startTab([countriesFeature]);
  expect(tab.state(countriesFeature)).toBeNull();
  await tab.send(countriesAsked());
  expect(tab.state(countriesFeature).status).toBe('failed');
  const result = [{ code: 'PT', name: 'Portugal' }];
  tab.server.on('GET /api/user/countries', { result });
  await tab.send(countriesAsked());
  await tab.send(countriesAsked());
  expect(tab.state(countriesFeature)).toEqual({ status: 'ready', data: result });
  expect(tab.server.calls()).toHaveLength(2);
});
