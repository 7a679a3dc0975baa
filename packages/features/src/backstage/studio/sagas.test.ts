/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { refusal, startTab, testUser, unreachable } from '../../testing';
import { openPage, testChange } from '../../testing/changes';
import { mountHook } from '../../testing/mountHook';
import { useApplication, useItemEditor, useItemList } from '.';

const ITEM = '/api/studio/items/7';
const file = new File(['bytes'], 'upload');
const startedFrom = { title: 'Before' };

const list = { hook: () => useItemList('studio', 'video'), reads: '/api/studio/items' };
const editorOf = (fields = {}) => ({
  hook: () => useItemEditor('admin', '7'),
  reads: ITEM,
  answer: { data: { _id: '7', kind: 'video', ...fields } },
});
const editor = editorOf();
const move = (to, says) => ({
  act: ({ onMove }) => onMove(to),
  call: `POST ${ITEM}/standing`,
  body: { move: to },
  busy: 'standing',
  says,
});

testChange('creating an item', list, {
  act: ({ create }) => create.onSubmit({ title: 'Encore' }),
  call: 'POST /api/studio/items',
  body: { title: 'Encore', kind: 'video' },
  form: 'create',
  goesTo: '/studio/edit/new',
});
testChange('saving an item', editor, {
  act: ({ details }) => details.onEdit({ title: 'After' }, startedFrom),
  call: `PUT ${ITEM}`,
  body: { title: 'After', startedFrom },
  form: 'details',
  says: 'Saved.',
});
testChange('saving the stock', editor, {
  act: ({ stock }) => stock.onEdit({ stock: '9' }, { stock: '3' }),
  call: `PUT ${ITEM}/stock`,
  body: { stock: '9', startedFrom: { stock: '3' } },
  form: 'stock',
  says: 'Stock saved.',
});
testChange('publishing', editor, move('publish', 'Published.'));
testChange(
  'publishing a video that is not yet playable',
  editorOf({ processing: { status: 'waiting' } }),
  move('publish', undefined),
);
testChange(
  'giving a deleted item back',
  editorOf({ deleted: true }),
  move('publish', 'Its buyers have it again.'),
);
testChange('unpublishing', editor, move('unpublish', 'Unpublished.'));
testChange(
  'taking down, which does not wait for the video',
  editorOf({ processing: { status: 'waiting' } }),
  move('takeDown', 'Taken down.'),
);
testChange('deleting', editor, {
  act: ({ onDelete }) => onDelete(),
  call: `DELETE ${ITEM}`,
  busy: 'delete',
  says: 'Deleted.',
  goesTo: '/admin/catalogue/video',
});
testChange('refunding every buyer', editor, {
  act: ({ onRefundAll }) => onRefundAll(),
  call: 'POST /api/admin/items/7/refunds',
  body: {},
  busy: 'refunds',
  says: 'The refunds are on their way.',
  money: 'The refund',
});
testChange('setting a picture', editor, {
  act: ({ picture }) => picture.onSubmit({ slot: 'artwork', file }),
  call: `PUT ${ITEM}/pictures/artwork`,
  body: file,
  form: 'picture',
});
testChange('adding to the gallery', editor, {
  act: ({ gallery }) => gallery.onSubmit({ caption: 'Front', file }),
  call: `POST ${ITEM}/gallery`,
  body: file,
  form: 'gallery',
});
testChange('changing a picture’s caption', editor, {
  act: ({ recaption }) => recaption.onEdit({ id: 'p', caption: 'Back' }, { caption: 'Front' }),
  call: `PUT ${ITEM}/gallery/p`,
  body: { caption: 'Back', startedFrom: { caption: 'Front' } },
  form: 'recaption',
});
testChange('removing from the gallery', editor, {
  act: ({ onRemovePicture }) => onRemovePicture('p'),
  call: `DELETE ${ITEM}/gallery/p`,
  busy: 'p',
});
testChange('adding captions', editor, {
  act: ({ captions }) => captions.onSubmit({ language: 'pt-BR', file }),
  call: 'PUT /api/videos/7/captions/pt-BR',
  body: file,
  form: 'captions',
});
testChange('removing captions', editor, {
  act: ({ onRemoveCaptions }) => onRemoveCaptions('pt-BR'),
  call: 'DELETE /api/videos/7/captions/pt-BR',
  busy: 'pt-BR',
});
testChange('cutting a preview', editor, {
  act: ({ preview }) => preview.onSubmit({ start: '1:00' }),
  call: `PUT ${ITEM}/preview`,
  body: { start: '1:00' },
  form: 'preview',
  says: 'The new preview is being cut.',
});
for (const [name, included, method] of [
  ['adding a video to a channel', true, 'PUT'],
  ['taking a video out of a channel', false, 'DELETE'],
])
  testChange(name, editor, {
    act: ({ onToggleVideo }) => onToggleVideo('v', included),
    call: `${method} /api/admin/channels/7/videos/v`,
    busy: 'v',
  });
testChange(
  'applying to be an artist',
  { hook: useApplication, reads: '/api/application' },
  {
    act: ({ onSubmit }) => onSubmit({ name: 'The Late Set' }),
    call: 'POST /api/application',
    body: { name: 'The Late Set' },
    form: '',
  },
);

test.each([
  ['a save ends', {}, null],
  ['a refusal keeps', refusal(409, 409001), { title: 'Typed' }],
  ['a lost answer keeps', unreachable, { title: 'Typed' }],
])('%s what was typed into its own form', async (_, answer, left) => {
  const page = await openPage(editor);
  page.server.on(`PUT ${ITEM}`, answer);
  await page.run(({ details }) => details.draft.onChange({ title: 'Typed' }));
  await page.run(({ stock }) => stock.draft.onChange({ stock: '9' }));
  await page.run(({ details }) => details.onEdit({ title: 'Typed' }, startedFrom));
  const { details, stock } = page.now();
  expect([details.draft.values, stock.draft.values]).toEqual([left, { stock: '9' }]);
});

test('an item that was published although the answer was lost shows as published', async () => {
  const page = await openPage(editorOf({ standing: 'draft' }));
  page.server.on(`POST ${ITEM}/standing`, () => {
    page.server.on(`GET ${ITEM}`, { data: { standing: 'published' } });
    return unreachable;
  });
  await page.run(({ onMove }) => onMove('publish'));
  expect(page.now().value.data.standing).toBe('published');
});

test('a new item does not open once its page is left', async () => {
  const page = await openPage(list);
  page.server.on('POST /api/studio/items', { data: { _id: 'new' } });
  await page.run(({ create }) => {
    create.onSubmit({ title: 'Encore' });
    page.services.navigation.go('/elsewhere');
  });
  expect(page.visited).toEqual(['/elsewhere']);
});

test('an approval that came while the app was open gives the user their star page', async () => {
  const tab = await startTab([], { user: {} });
  tab.server.on('GET /api/application', { data: 'artist' });
  tab.server.on('GET /api/user/me', { data: testUser({ linkedArtistId: 'star' }) });
  await mountHook(tab, useApplication);
  expect(tab.user().linkedArtistId).toBe('star');
});
