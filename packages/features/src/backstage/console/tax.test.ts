/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { openPage, testChange } from '../../testing/changes';
import { unreachable } from '../../testing/fakeServer';
import { useInvoices, useTaxSetup } from '.';

const TAX = '/api/admin/tax';
const tax = { hook: () => useTaxSetup(), reads: TAX };
const invoices = { hook: () => useInvoices(), reads: '/api/admin/invoices' };

testChange('saving the seller', tax, {
  act: ({ seller }) => seller.onEdit({ name: 'New' }, { name: 'Old' }),
  call: `PUT ${TAX}/seller`,
  body: { name: 'New', startedFrom: { name: 'Old' } },
  form: 'seller',
  says: 'Saved.',
});
testChange('putting tax on top of prices', tax, {
  act: ({ prices }) => prices.onSubmit({ tax: 'added' }),
  call: `PUT ${TAX}/prices`,
  body: { included: false },
  form: 'prices',
  says: 'Saved.',
});
testChange('saving a rate as it was typed', tax, {
  act: ({ rate }) =>
    rate.onEdit(
      { country: 'FR', digitalPercent: '5,5', physicalPercent: '２０ %' },
      { country: 'FR', digitalPercent: '10', physicalPercent: '' },
    ),
  call: `PUT ${TAX}/rates/FR`,
  body: {
    digitalPercent: 5.5,
    physicalPercent: 20,
    startedFrom: { digitalPercent: 10, physicalPercent: -1 },
  },
  form: 'rate',
  says: 'Saved.',
});
testChange('removing a rate', tax, {
  act: ({ onRemove }) => onRemove('FR'),
  call: `DELETE ${TAX}/rates/FR`,
  busy: 'FR',
  says: 'The rates are removed.',
});

test('the accountant’s file is saved under its period', async () => {
  const page = await openPage(invoices);
  page.server.on('GET /api/admin/accounting.csv', new Blob(['date']));
  const period = { from: '2026-01-01', to: '2026-03-31', rows: 'totals' };
  await page.run(({ accounts }) => accounts.onSubmit(period));
  expect(page.savedFiles.map(({ name }) => name)).toEqual(['totals-2026-01-01-2026-03-31.csv']);
});

test('a PDF is fetched once for two presses, and a failure is told', async () => {
  const page = await openPage(invoices);
  const [own, missing] = ['/api/orders/1a2b3c4d-0000/invoice.pdf', '/api/admin/invoices/CN-9'];
  page.server.on(`GET ${own}`, () => new Promise((answer) => setTimeout(answer, 100, new Blob())));
  page.server.on(`GET ${missing}`, unreachable);
  await page.run(({ onSave }) => onSave(own));
  expect(page.now().saving).toEqual([own]);
  await page.run(({ onSave }) => onSave(own), 100);
  await page.run(({ onSave }) => onSave(missing));
  expect(page.savedFiles.map(({ name }) => name)).toEqual(['invoice-1a2b3c4d.pdf']);
  expect([page.now().saving, page.toasts()]).toEqual([
    [],
    ['The site cannot be reached. Check your connection and try again.'],
  ]);
});
