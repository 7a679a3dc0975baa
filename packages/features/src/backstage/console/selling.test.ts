/** @jest-environment jsdom */
import {
  discountValuesOf,
  NEW_DISCOUNT,
  NEW_OFFER,
  offerValuesOf,
} from '@houselights/contracts/schemas/offers';
import { expect, test } from '@jest/globals';
import { useDiscounts, usePostage } from '.';
import { openPage, testChange } from '../../testing/changes';
import { refusal, unreachable } from '../../testing/fakeServer';
import { useItemOffers } from '../studio';

const offers = { hook: () => useItemOffers('7'), reads: '/api/studio/items/7/offers' };
const discounts = { hook: () => useDiscounts(), reads: '/api/admin/discounts' };
const postage = { hook: () => usePostage(), reads: '/api/admin/postage' };

const tier = {
  ...NEW_OFFER,
  name: 'Early',
  priceCents: 1200,
  onSaleUntil: '2031-05-17T19:30:00.000Z',
};
const typed = offerValuesOf(tier);
const code = { ...NEW_DISCOUNT, code: 'CREW', cents: 500 };

testChange('adding a pass', offers, {
  act: ({ save }) => save.onSubmit({ ...typed, id: null, price: '12,00', itemIds: ['8'] }),
  call: 'POST /api/items/7/offers',
  body: { ...tier, itemIds: ['8'] },
  form: 'save',
  says: 'Saved.',
});
testChange('editing a tier', offers, {
  act: ({ save }) => save.onEdit({ ...typed, id: '9', limit: '40' }, typed),
  call: 'PUT /api/offers/9',
  body: { ...tier, limit: 40, startedFrom: tier },
  form: 'save',
  says: 'Saved.',
});
testChange('deleting a tier', offers, {
  act: ({ onDelete }) => onDelete('9'),
  call: 'DELETE /api/offers/9',
  busy: '9',
  says: 'Deleted.',
});
testChange('adding a discount', discounts, {
  act: ({ save }) => save.onSubmit({ ...discountValuesOf(code), id: null, percent: '10' }),
  call: 'POST /api/admin/discounts',
  body: code,
  form: 'save',
  says: 'Saved.',
});
testChange('ending a discount', discounts, {
  act: ({ onEnd }) => onEnd('3'),
  call: 'DELETE /api/admin/discounts/3',
  busy: '3',
});
testChange('sending nothing to a country', postage, {
  act: ({ save }) => save.onSubmit({ country: 'NZ', ships: false, price: '9' }),
  call: 'PUT /api/admin/postage/NZ',
  body: { cents: null },
  form: 'save',
  says: 'Saved.',
});
testChange('removing a rate', postage, {
  act: ({ onRemove }) => onRemove('NZ'),
  call: 'DELETE /api/admin/postage/NZ',
  busy: 'NZ',
});

test('a tier that is sent again after a lost answer keeps its key, and the next has another', async () => {
  const page = await openPage(offers);
  const answers = [unreachable, {}, {}];
  page.server.on('POST /api/items/7/offers', () => answers.shift());
  for (let sent = 0; sent < 3; sent += 1)
    await page.run(({ save }) => save.onSubmit({ ...typed, id: null }));
  const [lost, again, next] = page.server
    .calls('POST /api/items/7/offers')
    .map(({ headers }) => headers['idempotency-key']);
  expect([again === lost, next === lost]).toEqual([true, false]);
});

test('a price that was changed meanwhile is told under the form’s own field', async () => {
  const page = await openPage(offers);
  const details = { fields: { priceCents: 'Changed.' }, current: { priceCents: 1450 } };
  page.server.on('PUT /api/offers/9', refusal(409, 409001, 'Changed.', { details }));
  await page.run(({ save }) => save.onEdit({ ...typed, id: '9', price: '13' }, typed));
  expect(page.now().save.submission).toEqual({
    status: 'failed',
    message: 'Changed.',
    fields: { price: 'Changed.' },
    current: { price: '14.50' },
  });
});
