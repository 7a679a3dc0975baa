/** @jest-environment jsdom */
import { openPage } from '../../testing/changes';
import { refusal } from '../../testing/fakeServer';
import { useMonthlyStatement, useSandboxAccount, useStripeAccount } from './payouts';

const ONBOARD = 'POST /api/studio/payouts/onboarding';
const open = () => openPage({ hook: useStripeAccount, reads: '/api/studio/payouts' });

test('a chosen country leads to Stripe, and a refusal stays in the form', async () => {
  const tab = await open();
  const answers = [
    refusal(409, 409001, 'Not there.'),
    { data: { url: 'https://stripe.example/a' } },
  ];
  tab.server.on(ONBOARD, () => answers.shift());
  await tab.run(({ setUp }) => setUp.onSubmit({ country: 'AQ' }));
  expect([tab.now().setUp.submission.message, tab.loaded]).toEqual(['Not there.', []]);
  await tab.run(({ setUp }) => setUp.onSubmit({ country: 'DE' }));
  expect([tab.server.calls(ONBOARD)[1].body, tab.loaded]).toEqual([
    { country: 'DE' },
    ['https://stripe.example/a'],
  ]);
});

test('the sandbox’s page opens inside the app', async () => {
  const tab = await open();
  tab.server.on('POST /api/studio/payouts/dashboard', { data: { url: '/studio/payouts/sandbox' } });
  await tab.run(({ onOpen }) => onOpen('dashboard'));
  expect([tab.visited, tab.loaded]).toEqual([['/studio/payouts/sandbox'], []]);
});

test('another month is read, and its file is fetched', async () => {
  const tab = await openPage({ hook: useMonthlyStatement, reads: '/api/studio/statement' });
  tab.server.on('GET /api/studio/statement.csv', 'Date');
  await tab.run(({ onMonth }) => onMonth('2026-10'));
  await tab.run(({ onSave }) => onSave('2026-10'));
  expect(tab.server.calls('GET /api/studio/statement')).toHaveLength(2);
  expect([tab.server.calls('GET /api/studio/statement.csv').length, tab.toasts()]).toEqual([1, []]);
});

test('the sandbox’s answer leads back to the payouts', async () => {
  const tab = await openPage({ hook: useSandboxAccount, reads: '/api/studio/payouts' });
  tab.server.on('POST /api/dev/sandbox-account', {});
  await tab.run(({ onAnswer }) => onAnswer('active'));
  expect([tab.server.calls('POST /api/dev/sandbox-account')[0].body, tab.visited]).toEqual([
    { standing: 'active' },
    ['/studio/payouts'],
  ]);
});
