import { expect, test } from '@jest/globals';
import { formsFeature } from '../../runtime/forms';
import { startTab, unreachable } from '../../testing';
import { exportAsked, filterChosen, transactionsFeature } from './transactions';

const EXPORT = 'GET /api/transactions/export';

test('an export saves the filtered list, or says that it failed', async () => {
  const tab = await startTab([transactionsFeature], { user: {} });
  tab.server.on(EXPORT, unreachable);
  await tab.send(exportAsked());
  expect([tab.state(formsFeature).transactions.status, tab.savedFiles]).toEqual(['failed', []]);
  tab.server.on(EXPORT, new Blob(['Date']));
  await tab.send(filterChosen({ kind: 'refund', status: null }));
  await tab.send(exportAsked());
  expect(tab.server.calls(EXPORT).at(-1).query).toEqual({ kind: 'refund' });
  expect(tab.savedFiles).toMatchObject([{ name: 'transactions.csv' }]);
});
