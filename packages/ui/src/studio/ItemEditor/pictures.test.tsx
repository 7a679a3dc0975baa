/** @jest-environment jsdom */
import { expect, jest, test } from '@jest/globals';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { GalleryEditor } from './pictures';

const NEXT = 'Caption of the next picture';
const item = {
  gallery: [
    { _id: 'a', image: null, caption: 'Doors' },
    { _id: 'b', image: null, caption: 'Encore' },
  ],
};

function open() {
  const [onSubmit, onEdit] = [jest.fn(), jest.fn()];
  const view = (adding, editing) => (
    <GalleryEditor
      {...{ item, onSubmit }}
      working={[]}
      submission={{ status: adding, message: '' }}
      recaption={{ submission: { status: editing }, onEdit }}
    />
  );
  const { rerender } = render(view('idle', 'idle'));
  const show = (adding, editing = 'idle') => act(async () => rerender(view(adding, editing)));
  async function add() {
    const target = { files: [new File(['x'], 'stage.png')] };
    await act(async () => fireEvent.change(screen.getByLabelText('Add a picture'), { target }));
    await show('busy');
  }
  return { add, show, onEdit, sent: () => onSubmit.mock.calls.map(([{ caption }]) => caption) };
}
const type = (label, value) =>
  act(async () => fireEvent.change(screen.getByLabelText(label), { target: { value } }));
const click = (element) => act(async () => fireEvent.click(element));

test('a caption outlasts a refusal, and is spent with the picture that gets in', async () => {
  const { add, show, sent } = open();
  await type(NEXT, 'Soundcheck');
  for (const outcome of ['failed', 'succeeded', 'succeeded']) {
    await add();
    await show(outcome);
  }
  expect(sent()).toEqual(['Soundcheck', 'Soundcheck', '']);
});

test('a caption typed during an upload is kept for the next picture', async () => {
  const { add, show, sent } = open();
  await type(NEXT, 'Soundcheck');
  await add();
  await type(NEXT, 'Last bow');
  await show('succeeded');
  await add();
  expect(sent()).toEqual(['Soundcheck', 'Last bow']);
});

test('a caption is edited in a dialog, which closes once it is saved and opens afresh', async () => {
  const { show, onEdit } = open();
  await click(screen.getByLabelText('Edit the caption of picture 2'));
  await type('Caption', 'Second encore');
  await click(screen.getByText('Save the caption'));
  expect(onEdit.mock.calls).toEqual([
    [{ id: 'b', caption: 'Second encore' }, { caption: 'Encore' }],
  ]);
  await show('idle', 'busy');
  await show('idle', 'succeeded');
  expect(screen.queryByLabelText('Caption')).toBeNull();
  await click(screen.getByLabelText('Edit the caption of picture 1'));
  expect(screen.getByLabelText('Caption').value).toBe('Doors');
});
