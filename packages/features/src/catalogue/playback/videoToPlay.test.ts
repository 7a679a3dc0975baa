/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { act, renderHook } from '@testing-library/react';
import { createElement } from 'react';
import { Provider } from 'react-redux';
import { createAppStore } from '../../runtime/store';
import { cueChanged, watchExpected } from './slice';
import { loadVideoToPlay, useVideoToPlay } from './videoToPlay';

const http = { request: async ({ url }) => ({ data: { title: `Read from ${url}` } }) };
const titleOf = async (id) => (await loadVideoToPlay(http, { params: { id } })).subject.title;

test('only the video whose page is showing opens without a call, and is asked for ahead', async () => {
  const page = { subject: { _id: 'a', title: 'Shown' }, related: [], contents: null };
  const sent = [];
  const store = { ...createAppStore(), dispatch: (action) => sent.push(action) };
  const wrapper = ({ children }) => createElement(Provider, { store }, children);
  const { unmount } = renderHook(() => useVideoToPlay(page), { wrapper });
  expect([await titleOf('a'), await titleOf('b')]).toEqual(['Shown', 'Read from /api/videos/b']);
  unmount();
  expect(await titleOf('a')).toBe('Read from /api/videos/a');
  expect(sent).toEqual([watchExpected({ kind: 'video', id: 'a', preview: false })]);
});

test('a click on Play starts ahead of the page only with a cue of that video', () => {
  const store = createAppStore();
  const wrapper = ({ children }) => createElement(Provider, { store }, children);
  const page = { subject: { _id: 'a' } };
  const { result } = renderHook(() => useVideoToPlay(page), { wrapper });
  const startsWithCueOf = (id) => {
    let taken;
    act(() => void store.dispatch(cueChanged({ id, playback: {}, positionS: null })));
    act(() => void (taken = result.current.onPlay()));
    return [taken, result.current.starting];
  };
  expect(startsWithCueOf('b')).toEqual([false, false]);
  expect(startsWithCueOf('a')).toEqual([true, true]);
  act(result.current.onStarted);
  expect(result.current.starting).toBe(false);
});
