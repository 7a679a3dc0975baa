/** @jest-environment jsdom */
import { expect, test } from '@jest/globals';
import { renderHook } from '@testing-library/react';
import { loadVideoToPlay, useVideoToPlay } from './videoToPlay';

const http = { request: async ({ url }) => ({ data: { title: `Read from ${url}` } }) };
const titleOf = async (id) => (await loadVideoToPlay(http, { params: { id } })).subject.title;

test('only the video whose page is showing opens without a call', async () => {
  const page = { subject: { _id: 'a', title: 'Shown' }, related: [], contents: null };
  const { unmount } = renderHook(() => useVideoToPlay(page));
  expect([await titleOf('a'), await titleOf('b')]).toEqual(['Shown', 'Read from /api/videos/b']);
  unmount();
  expect(await titleOf('a')).toBe('Read from /api/videos/a');
});
