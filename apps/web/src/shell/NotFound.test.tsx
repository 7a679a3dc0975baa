/** @jest-environment jsdom */
import { usePanels } from '@houselights/features/panels';
import { startTab } from '@houselights/features/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { Provider } from 'react-redux';
import { NotFound } from './NotFound';

afterEach(() => {
  cleanup();
  jest.useRealTimers();
});

function Panel() {
  const { shown, close } = usePanels();
  return shown && <button onClick={close}>Close {shown}</button>;
}

async function lost() {
  const tab = await startTab([]);
  render(
    <Provider store={tab.store}>
      <NotFound path="/nowhere" />
      <Panel />
    </Provider>,
  );
  return { visited: tab.visited, wait: (ms) => act(() => tab.advance(ms)) };
}

test('left alone, it goes home after three seconds', async () => {
  const { visited, wait } = await lost();
  await wait(3000);
  expect(visited).toEqual(['/']);
});

test('opening the search calls that off for good, and the page stops promising it', async () => {
  const { visited, wait } = await lost();
  await wait(2900);
  fireEvent.click(screen.getByRole('button', { name: 'Search the site' }));
  await wait(5000);
  fireEvent.click(screen.getByRole('button', { name: 'Close search' }));
  await wait(5000);
  expect([visited, screen.queryByText(/redirected/)]).toEqual([[], null]);
});
