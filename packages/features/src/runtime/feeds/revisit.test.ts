/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { act, renderHook } from '@testing-library/react';
import { createElement } from 'react';
import { Provider } from 'react-redux';
import { startTab, unreachable } from '../../testing';
import { resourcesFeature } from '../resources';
import { useFeed } from './hooks';

test.each([
  ['at once', false],
  ['on trying again', true],
])('a revisited list has what was added and lacks what was removed, %s', async (_, fails) => {
  const tab = await startTab([resourcesFeature]);
  let ids = [...'abcd'];
  const page = (number) => ({
    total: ids.length,
    data: ids.slice(number * 2 - 2, number * 2).map((_id) => ({ _id })),
  });
  const serve = () => tab.server.on('GET /list', ({ query }) => page(Number(query.page)));
  const settle = (step) => act(async () => (step?.(), tab.advance(0)));
  const wrapper = ({ children }) => createElement(Provider, { store: tab.store }, children);
  const visit = () => renderHook(() => useFeed('/list', page(1)), { wrapper });

  serve();
  const earlier = visit();
  await settle(earlier.result.current.onLoadMore);
  earlier.unmount();
  expect(tab.server.calls('GET /list')).toHaveLength(1);

  ids = [...'nabd'];
  if (fails) tab.server.on('GET /list', unreachable);
  const { result, unmount } = visit();
  await settle();
  serve();
  if (fails) await settle(result.current.onLoadMore);
  expect(result.current.feed.items.map(({ _id }) => _id)).toEqual(ids);
  unmount();
});
