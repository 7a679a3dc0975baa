/** @jest-environment jsdom */
import { afterEach, expect, jest, test } from '@jest/globals';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { SearchOverlay } from './SearchOverlay';

afterEach(cleanup);

const found = (_id) => ({ status: 'ready', data: [{ _id, kind: 'blog', title: _id }] });
const LOADING = { status: 'loading' };

test.each([
  ['chooses the first of them', () => undefined, ['folk']],
  [
    'is forgotten when the typing goes on',
    (field) => fireEvent.change(field, { target: { value: 'folks' } }),
    [],
  ],
])('Enter before the matches come %s', (_, meanwhile, chosen) => {
  const calls = { onChoose: jest.fn(), onQueryChange: jest.fn(), onClose: jest.fn() };
  const overlay = (query, results) => (
    <SearchOverlay open recentSearches={[]} {...{ query, results }} {...calls} />
  );
  const { rerender } = render(overlay('jazz', found('jazz')));
  rerender(overlay('folk', LOADING));
  fireEvent.keyDown(screen.getByRole('combobox'), { key: 'Enter' });
  meanwhile(screen.getByRole('combobox'));
  rerender(overlay('folk', found('folk')));
  expect(calls.onChoose.mock.calls.map(([item]) => item._id)).toEqual(chosen);
});
