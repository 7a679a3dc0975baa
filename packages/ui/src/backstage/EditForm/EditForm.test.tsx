/** @jest-environment jsdom */
import { expect, jest, test } from '@jest/globals';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { object, string } from 'yup';
import { TextField } from '../../forms';
import { EditForm } from './EditForm';

const schema = object({ title: string().trim().defined(), price: string().defined() });
const FIRST = { title: 'Old', price: '5' };

function open(kept = null) {
  const [onEdit, onDraft] = [jest.fn(), jest.fn()];
  function Editor({ saved = FIRST, submission = { status: 'idle' } }) {
    const [values, keep] = useState(kept);
    const onChange = (next) => (keep(next), onDraft(next));
    return (
      <EditForm
        {...{ schema, submission, onEdit }}
        initialValues={saved}
        draft={{ values, onChange }}
        submitLabel="Save"
        onSubmit={jest.fn()}
      >
        <TextField name="title" label="title" />
        <TextField name="price" label="price" />
      </EditForm>
    );
  }
  const { rerender } = render(<Editor />);
  return { onEdit, onDraft, show: (props) => act(async () => rerender(<Editor {...props} />)) };
}
const type = (name, value) =>
  act(async () => fireEvent.change(screen.getByLabelText(name), { target: { value } }));
const press = (name) => act(async () => fireEvent.click(screen.getByText(name)));
const shown = () => ['title', 'price'].map((name) => screen.getByLabelText(name).value);

test('untouched fields follow what is stored, and a clash is replaced only by a second save', async () => {
  const { onEdit, show } = open();
  await type('title', 'Mine');
  const saved = { title: 'Theirs', price: '12' };
  await show({ saved });
  await press('Save');
  expect(onEdit).toHaveBeenLastCalledWith(
    { title: 'Mine', price: '12' },
    { title: 'Old', price: '12' },
  );
  await show({ saved, submission: { status: 'busy' } });
  await show({
    saved,
    submission: { status: 'failed', message: 'Changed.', current: { title: 'Theirs' } },
  });
  await press('Save');
  expect(onEdit).toHaveBeenLastCalledWith({ title: 'Mine', price: '12' }, saved);
});

test('a save ends the draft of what it sent, and keeps what was typed meanwhile', async () => {
  const { onDraft, show } = open();
  await type('title', 'Mine ');
  await press('Save');
  await show({ submission: { status: 'busy' } });
  await type('price', '7');
  await show({ submission: { status: 'succeeded' } });
  expect(shown()).toEqual(['Mine', '7']);
  expect(onDraft).toHaveBeenLastCalledWith({ price: '7', startedFrom: { price: '5' } });
});

test('a draft comes back with what it began from, and can be discarded', async () => {
  const { onEdit, onDraft, show } = open({ title: 'Kept', startedFrom: { title: 'Older' } });
  await show({});
  await press('Save');
  expect(onEdit).toHaveBeenLastCalledWith(
    { ...FIRST, title: 'Kept' },
    { ...FIRST, title: 'Older' },
  );
  await press('Discard changes');
  expect(shown()).toEqual(['Old', '5']);
  expect(onDraft).toHaveBeenLastCalledWith(null);
});
