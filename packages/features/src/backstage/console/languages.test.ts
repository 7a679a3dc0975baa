/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { openPage, testChange } from '../../testing/changes';
import { useLanguageSettings, useWording } from '.';

const LANGUAGES = '/api/admin/languages';
const choice = { hook: () => useLanguageSettings(), reads: LANGUAGES };
const wording = { hook: () => useWording(), reads: `${LANGUAGES}/en/messages` };
const before = { on: ['en', 'de'], default: 'en' };

testChange('choosing the languages', choice, {
  act: ({ save }) => save.onEdit({ on: ['de'], default: 'de' }, before),
  call: `PUT ${LANGUAGES}`,
  body: { on: ['de'], default: 'de', startedFrom: before },
  form: 'save',
  reloads: true,
});
testChange('rewording a message', wording, {
  act: ({ save }) => save.onEdit({ id: '7', text: 'Venues' }, { text: 'Metaverse' }),
  call: `PUT ${wording.reads}/7`,
  body: { text: 'Venues', startedFrom: { text: 'Metaverse' } },
  form: 'save',
  says: 'Saved. Open pages show it once they are reloaded.',
});
testChange('restoring a message', wording, {
  act: ({ onRestore }) => onRestore({ _id: '7', shipped: 'Metaverse', text: 'Venues' }),
  call: `PUT ${wording.reads}/7`,
  body: { text: 'Metaverse', startedFrom: { text: 'Venues' } },
  busy: '7',
  says: 'The shipped wording is back.',
});

test('another language is listed, and is the one that a wording is saved in', async () => {
  const page = await openPage(wording);
  const data = [{ _id: '7', text: 'Metaversum' }];
  page.server.on(`GET ${LANGUAGES}/de/messages`, { data, total: 1 });
  page.server.on(`PUT ${LANGUAGES}/de/messages/7`, {});
  await page.run(({ onLanguage }) => onLanguage('de'));
  await page.run(({ save }) => save.onSubmit({ id: '7', text: 'Bühnen' }));
  expect(page.now().records.list).toMatchObject({ status: 'ready', data: { data } });
  expect(page.server.calls(`PUT ${LANGUAGES}/de/messages/7`)).toMatchObject([
    { body: { text: 'Bühnen' } },
  ]);
});
