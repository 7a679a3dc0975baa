/** @jest-environment jsdom */
import { expect, jest, test } from '@jest/globals';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { Languages } from './Languages';
import { Wording } from './Wording';

const press = (name) => act(async () => fireEvent.click(screen.getByText(name)));

test('the default must be on, and a save says what it began from', async () => {
  const onEdit = jest.fn();
  render(
    <Languages
      value={{
        status: 'ready',
        data: { shipped: ['en', 'de', 'fr'], on: ['en', 'de'], default: 'de' },
      }}
      save={{ submission: { status: 'idle' }, onEdit }}
    />,
  );
  await act(async () => fireEvent.click(screen.getByLabelText('German')));
  await press('Save languages');
  expect(screen.getByText('The default must be a language that is on.')).toBeTruthy();
  await act(async () =>
    fireEvent.change(screen.getByLabelText('Default language'), { target: { value: 'en' } }),
  );
  await press('Save languages');
  expect(onEdit.mock.calls).toEqual([
    [
      { on: ['en'], default: 'en' },
      { on: ['en', 'de'], default: 'de' },
    ],
  ]);
});

test('a wording keeps its placeholders, and a save says what it began from', async () => {
  const onEdit = jest.fn();
  const message = {
    _id: '7',
    english: 'Hi {name}',
    shipped: 'Hallo {name}',
    text: 'Moin {name}',
    context: 'verb',
  };
  render(
    <Wording
      languages={['en', 'de']}
      language="de"
      working={[]}
      records={{
        list: { status: 'ready', data: { data: [message], total: 1 } },
        page: 1,
        search: '',
        onSearch: jest.fn(),
      }}
      save={{ submission: { status: 'idle' }, onEdit }}
    />,
  );
  await press('Edit');
  const type = (value) =>
    act(async () => fireEvent.change(screen.getByLabelText('Your wording'), { target: { value } }));
  await type('Servus');
  await press('Save');
  expect(screen.getByText('{name} is missing. Keep every placeholder.')).toBeTruthy();
  await type('Servus {name}');
  await press('Save');
  expect(onEdit.mock.calls).toEqual([
    [{ id: '7', text: 'Servus {name}' }, { text: 'Moin {name}' }],
  ]);
});
