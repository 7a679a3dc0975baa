/** @jest-environment jsdom */
import { expect, jest, test } from '@jest/globals';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { Codes } from './Codes';

const listOf = (...data) => ({ status: 'ready', data: { data, total: data.length } });
const paged = (list) => ({ list, page: 1, search: '', onSearch: jest.fn() });
const blue = { _id: 'blue', title: 'Blue Room', standing: 'published' };
const velvet = { _id: 'velvet', title: 'Velvet Hours', standing: 'published' };

const choose = (label, value) =>
  act(async () => fireEvent.change(screen.getByLabelText(label), { target: { value } }));
const press = (name) => act(async () => fireEvent.click(screen.getByText(name)));

async function withBlueChosen() {
  const onSubmit = jest.fn();
  const view = (list) => (
    <Codes
      working={[]}
      records={paged(listOf())}
      issue={{ submission: { status: 'idle' }, onSubmit }}
      prizes={{ ...paged(list), kind: 'video' }}
    />
  );
  const { rerender } = render(view(listOf(blue, velvet)));
  await press('New code');
  await choose('It gives', 'item');
  await choose('Item', 'blue');
  return { onSubmit, offer: (list) => act(async () => rerender(view(list))) };
}

test.each([
  ['the list is narrowed to another', listOf(velvet)],
  ['it is unpublished', listOf({ ...blue, standing: 'unpublished' }, velvet)],
  ['another kind is loading', { status: 'loading' }],
  ['the list has failed', { status: 'failed', message: 'No answer.' }],
])('no code is issued for the chosen item once %s', async (_, list) => {
  const { onSubmit, offer } = await withBlueChosen();
  await offer(list);
  await press('Issue code');
  expect(onSubmit).not.toHaveBeenCalled();
  expect(screen.queryByText('Choose an item.')).not.toBeNull();
});

test('an item that left the list while its field was away is forgotten too', async () => {
  const { onSubmit, offer } = await withBlueChosen();
  await choose('It gives', 'plan');
  await offer(listOf(velvet));
  await choose('It gives', 'item');
  await press('Issue code');
  expect(onSubmit).not.toHaveBeenCalled();
});

test('a choice that is still listed stands', async () => {
  const { onSubmit, offer } = await withBlueChosen();
  await offer(listOf(blue));
  await press('Issue code');
  expect(onSubmit.mock.calls).toMatchObject([[{ reward: 'item', itemId: 'blue' }]]);
});
