/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { refusal, refusalFor, unreachable } from '../../testing';
import { openPage, testChange } from '../../testing/changes';
import * as hooks from '.';

const pageOf = (hook, path) => ({ hook: () => hook(), reads: `/api/admin/${path}` });
const orders = pageOf(hooks.useOrders, 'orders');
const heldShows = pageOf(hooks.useHeldShows, 'held-shows');
const charities = pageOf(hooks.useCharities, 'charities');
const codes = pageOf(hooks.useCodes, 'codes');
const reports = pageOf(hooks.useReports, 'reports');
const shelves = pageOf(hooks.useShelves, 'shelves');
const pages = pageOf(hooks.usePages, 'pages');
const settings = pageOf(hooks.useSettings, 'settings');
const startedFrom = { title: 'Before' };

/** A button on the row whose id is 7. */
const button = (callback, call, says, ...more) => ({
  act: (binding) => binding[callback]('7', ...more),
  call,
  busy: '7',
  says,
});

testChange('refunding an order', orders, {
  ...button('onRefund', 'POST /api/admin/orders/7/refund', 'Refunded.'),
  body: {},
  money: 'The refund',
});
testChange('refunding a part of an order', orders, {
  act: ({ partRefund }) => partRefund.onSubmit({ id: '7', units: '250', refundedUnits: '0' }),
  call: 'POST /api/admin/orders/7/refund-part',
  body: { units: '250', refundedUnits: '0' },
  form: 'partRefund',
  says: 'Refunded.',
  money: 'The refund',
});
testChange(
  'shipping an order',
  orders,
  button('onShip', 'POST /api/admin/orders/7/ship', 'Marked shipped. The buyer is told by mail.'),
);
for (const [name, decision, says, money] of [
  ['paying a held show’s host', 'payOut', 'The host is paid.', 'The host’s payment'],
  ['refunding a held show', 'refund', 'The refunds are on their way.', 'The refund'],
])
  testChange(name, heldShows, {
    ...button('onDecide', 'POST /api/admin/held-shows/7', says, decision),
    body: { decision },
    money,
  });
testChange('recording a payout', pageOf(hooks.usePayouts, 'payouts'), {
  act: ({ payout }) => payout.onSubmit({ id: '7', amount: '12.5' }),
  call: 'POST /api/admin/payouts/7',
  body: { amount: '12.5' },
  form: 'payout',
  says: 'The payout is recorded.',
  money: 'The record of a payout of $12.50',
});
for (const [to, says] of [
  ['float', 'The float is refilled.'],
  ['wallet', 'It is in your wallet.'],
])
  testChange(`collecting revenue into the ${to}`, pageOf(hooks.useRevenue, 'revenue'), {
    act: ({ onCollect }) => onCollect({ asset: 'token', units: '5', to }),
    call: 'POST /api/admin/revenue',
    body: { asset: 'token', units: '5', to },
    busy: 'token',
    says,
    money: 'The collection of revenue',
  });
testChange('saving a charity', charities, {
  act: ({ save }) => save.onEdit({ id: '7', title: 'After' }, startedFrom),
  call: 'PUT /api/admin/charities/7',
  body: { title: 'After', startedFrom },
  form: 'save',
  says: 'Saved.',
});
testChange('issuing a code', codes, {
  act: ({ issue }) => issue.onSubmit({ code: 'ENCORE' }),
  call: 'POST /api/admin/codes',
  body: { code: 'ENCORE' },
  form: 'issue',
  says: 'The code is ready to hand out.',
});
testChange(
  'ending a code',
  codes,
  button('onEnd', 'DELETE /api/admin/codes/7', 'The code no longer works.'),
);

for (const [verb, approve, word] of [
  ['approve', true, 'Approved'],
  ['decline', false, 'Declined'],
])
  testChange(`deciding to ${verb} an artist`, pageOf(hooks.useApplications, 'applications'), {
    act: ({ decision }) => decision.onSubmit({ id: '7', approve, note: 'Heard it.' }),
    call: `POST /api/admin/applications/7/${verb}`,
    body: { note: 'Heard it.' },
    form: 'decision',
    says: `${word}. The applicant is told by mail.`,
  });
testChange(
  'taking down what was reported',
  reports,
  button('onTakeDown', 'POST /api/admin/reports/7/take-down', 'Taken down.'),
);
testChange(
  'dismissing a report',
  reports,
  button('onDismiss', 'POST /api/admin/reports/7/dismiss', 'The report is dismissed.'),
);
for (const [name, suspended, method, says] of [
  ['suspending', true, 'PUT', 'Suspended.'],
  ['lifting a suspension', false, 'DELETE', 'They can log in again.'],
])
  testChange(
    name,
    pageOf(hooks.usePeople, 'users'),
    button('onSuspend', `${method} /api/admin/users/7/suspension`, says, suspended),
  );
testChange(
  'running a job again',
  pageOf(hooks.useFailedJobs, 'jobs'),
  button('onRunAgain', 'POST /api/admin/jobs/7/retry', 'Queued again.'),
);

testChange('adding a shelf', shelves, {
  act: ({ save }) => save.onSubmit({ id: null, title: 'New' }),
  call: 'POST /api/admin/shelves',
  body: { title: 'New' },
  form: 'save',
  says: 'Saved.',
});
testChange('saving a shelf', shelves, {
  act: ({ save }) => save.onEdit({ id: '7', title: 'After' }, startedFrom),
  call: 'PUT /api/admin/shelves/7',
  body: { title: 'After', startedFrom },
  form: 'save',
  says: 'Saved.',
});
testChange('moving a shelf', shelves, {
  ...button('onShift', 'POST /api/admin/shelves/7/move', undefined, -1),
  body: { by: -1 },
  busy: 'move 7',
});
testChange(
  'deleting a shelf',
  shelves,
  button('onDelete', 'DELETE /api/admin/shelves/7', 'Deleted.'),
);
testChange('saving a page', pages, {
  act: ({ save }) => save.onEdit({ slug: 'terms', title: 'After' }, startedFrom),
  call: 'PUT /api/pages/terms',
  body: { title: 'After', startedFrom },
  form: 'save',
  says: 'Saved.',
});
testChange(
  'deleting a page',
  pages,
  button('onDelete', 'DELETE /api/pages/7', 'Your text is deleted.'),
);
testChange(
  'saving a plan',
  { hook: () => ({ form: hooks.usePlanSettings().forms.Year }), reads: '/api/admin/plans' },
  {
    act: ({ form }) => form.onEdit({ name: 'Stalls' }, startedFrom),
    call: 'PUT /api/admin/plans/Year',
    body: { name: 'Stalls', startedFrom },
    form: 'form',
    reloads: true,
  },
);

test('a show that changed while it was being approved is read again', async () => {
  const page = await openPage(pageOf(hooks.useWaitingShows, 'waiting-shows'));
  const call = 'POST /api/admin/waiting-shows/7';
  const answers = [refusal(409, 409001, 'Look at it again.'), {}];
  page.server.on(call, () => answers.shift());
  const body = { approve: true, note: '', version: 'v1' };
  const approve = ({ decision }) => decision.onSubmit({ id: '7', ...body });
  await page.run(approve);
  expect(page.now().decision.submission.message).toBe('Look at it again.');
  expect(page.server.calls('GET /api/admin/waiting-shows')).toHaveLength(2);
  await page.run(approve);
  expect([page.server.calls(call)[1].body, page.toasts()]).toEqual([
    body,
    ['The host is told by mail.'],
  ]);
});

testChange('saving the branding', settings, {
  act: ({ branding }) => branding.onEdit({ name: 'After' }, { name: 'Before' }),
  call: 'PUT /api/admin/settings/branding',
  body: { name: 'After', startedFrom: { name: 'Before' } },
  form: 'branding',
  reloads: true,
});
testChange('saving the token’s price', settings, {
  act: ({ price }) => price.onSubmit({ usd: '2' }),
  call: 'PUT /api/admin/settings/price',
  body: { usd: '2' },
  form: 'price',
  says: 'Saved.',
});
for (const [name, body, method] of [
  ['setting the logo', new File(['bytes'], 'logo'), 'PUT'],
  ['removing the logo', undefined, 'DELETE'],
])
  testChange(name, settings, {
    act: ({ logo }) => logo.onSubmit(body ?? null),
    call: `${method} /api/admin/settings/logo`,
    body,
    form: 'logo',
    reloads: true,
  });

test('an order that has changed under a partial refund is read again', async () => {
  const page = await openPage(orders);
  const changed = refusalFor('orderChanged', 'This order has changed.');
  page.server.on('POST /api/admin/orders/7/refund-part', changed);
  await page.run(({ partRefund }) =>
    partRefund.onSubmit({ id: '7', units: '1', refundedUnits: '0' }),
  );
  expect(page.now().partRefund.submission.message).toBe('This order has changed.');
  expect(page.server.calls('GET /api/admin/orders')).toHaveLength(2);
});

test('two rows can be busy at once, but one order is not shipped while it is refunded', async () => {
  const page = await openPage(orders);
  for (const id of '78')
    page.server.on(`POST /api/admin/orders/${id}/refund`, new Promise(() => {}));
  await page.run(({ onRefund, onShip }) => [onRefund('7'), onRefund('8'), onShip('7')]);
  expect(page.now().working).toEqual(['7', '8']);
  expect(page.server.calls('POST /api/admin/orders/7/ship')).toEqual([]);
});

test('a new charity that is sent again after a lost answer keeps its id, which no other gets', async () => {
  const page = await openPage(charities);
  const puts = () => page.server.calls().filter(({ method }) => method === 'PUT');
  const add = (title) => page.run(({ save }) => save.onSubmit({ id: null, title }));
  await add('Youth Choir');
  const { path } = puts()[0];
  page.server.on(`PUT ${path}`, unreachable);
  await add('Youth Choir');
  await add('Instrument Bank');
  page.server.on(`PUT ${path}`, {});
  await add('Youth Choir');
  expect(page.toasts()).toEqual(['Saved.']);
  await add('Youth Choir');
  expect(puts().map((put) => put.path === path)).toEqual([true, true, false, true, false]);
});

test('saving one section of the settings keeps what was typed into the others', async () => {
  const page = await openPage(settings);
  page.server.on('PUT /api/admin/settings/links', {});
  await page.run(({ links }) => links.draft.onChange({ help: 'typed' }));
  await page.run(({ plans }) => plans.draft.onChange({ month: 'typed' }));
  await page.run(({ links }) => links.onSubmit({ help: 'typed' }));
  const stored = JSON.parse(page.browser.localArea.getItem('houselights.drafts'));
  expect([Object.keys(stored), page.loaded]).toEqual([['plans settings'], ['/']]);
});
