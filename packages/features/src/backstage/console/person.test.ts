/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { openPage, testChange } from '../../testing/changes';
import { usePerson } from '.';

const PERSON = '/api/admin/users/9';
const page = { hook: () => usePerson('9'), reads: PERSON, answer: { data: {} } };
const ON_ITS_WAY = 'The mail is on its way.';
const giveUp = { token: '5', bnb: '0', cents: '0' };

for (const [callback, given, call, busy, says] of [
  ['onReceipt', ['7'], 'POST /api/admin/orders/7/receipt', '7', ON_ITS_WAY],
  ['onResend', ['7'], `POST ${PERSON}/mails/7/resend`, '7', ON_ITS_WAY],
  ['onSendLink', [], `POST ${PERSON}/link`, 'link', ON_ITS_WAY],
  ['onRemoveAccess', ['7'], `DELETE ${PERSON}/access/7`, '7', 'The access is removed.'],
  ['onLogOut', [], `DELETE ${PERSON}/sessions`, 'devices', 'They are logged out.'],
  ['onRole', ['editor', true], `PUT ${PERSON}/roles/editor`, 'editor'],
  ['onRole', ['editor', false], `DELETE ${PERSON}/roles/editor`, 'editor'],
  ['onExport', [], `POST ${PERSON}/export`, 'export'],
])
  testChange(call, page, { act: (desk) => desk[callback](...given), call, busy, says });

for (const [form, call, body, says] of [
  ['grant', `POST ${PERSON}/access`, { itemIds: ['7'] }, 'They have access now.'],
  ['correction', `PUT ${PERSON}/email`, { email: 'a@example.test' }, 'The address is corrected.'],
])
  testChange(call, page, { act: (desk) => desk[form].onSubmit(body), call, body, form, says });

testChange('erasing', page, {
  act: ({ onErase }) => onErase(giveUp),
  call: `POST ${PERSON}/erase`,
  body: { giveUp },
  busy: 'erase',
  says: 'The account is erased.',
  goesTo: '/admin/people',
});

test.each([
  ['paid', 'It was paid, and is now theirs.'],
  ['refunded', 'It was paid, and has been refunded.'],
  ['pending', 'The card processor has no finished payment for this order.'],
])('an order that turns out %s is told so', async (status, says) => {
  const tab = await openPage(page);
  tab.server.on('POST /api/admin/orders/7/check', { data: { status } });
  await tab.run(({ onCheck }) => onCheck('7'));
  expect([tab.toasts(), tab.server.calls(`GET ${PERSON}`).length]).toEqual([[says], 2]);
});
