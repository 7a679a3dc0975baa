/** @jest-environment jsdom */
import { openPage } from '../../testing/changes';
import { unreachable } from '../../testing/fakeServer';
import { useTransfers } from './transfers';

const TRANSFER = 'POST /api/admin/payouts/7/transfer';
const open = (terms: object | null = { schedule: 'weekly' }) =>
  openPage({ hook: useTransfers, reads: '/api/admin/connect', answer: { data: { terms } } });
const press = ({ stripe }) => stripe.onTransfer('7');

test('a site that pays by hand gets no buttons for Stripe', async () => {
  expect((await open(null)).now().stripe).toBeUndefined();
});

test.each([
  ['sent', null, '$12.50 is transferred.'],
  ['failed', 'funds', 'The site’s balance at Stripe was too low.'],
  ['sending', null, 'Stripe has not confirmed it yet. The site keeps asking.'],
])(
  'pressed twice, a transfer is sent once, and says that it is %s',
  async (status, problem, said) => {
    const tab = await open();
    const data = { status, problem, cents: 1250 };
    tab.server.on(TRANSFER, () => new Promise((answer) => setTimeout(answer, 100, { data })));
    await tab.run(press);
    await tab.run(press, 100);
    expect([tab.server.calls(TRANSFER).length, tab.toasts()]).toEqual([1, [said]]);
    expect(tab.server.calls('GET /api/admin/connect')).toHaveLength(2);
  },
);

test('a lost answer is fetched under the same key', async () => {
  const tab = await open();
  const answers = [unreachable, { data: { status: 'sent', cents: 1250 } }];
  tab.server.on(TRANSFER, () => answers.shift());
  tab.server.on('POST /api/attempts/settle', { data: { made: true } });
  await tab.run(press);
  const [first, second] = tab.server
    .calls(TRANSFER)
    .map(({ headers }) => headers['idempotency-key']);
  expect([second, tab.toasts()]).toEqual([first, ['$12.50 is transferred.']]);
});

test.each([
  [true, 'PUT /api/admin/payouts/7/pause'],
  [false, 'DELETE /api/admin/payouts/7/pause'],
])('pausing: %s', async (paused, call) => {
  const tab = await open();
  tab.server.on(call, {});
  await tab.run(({ stripe }) => stripe.onPause('7', paused));
  expect(tab.server.calls(call)).toHaveLength(1);
});
