/** @jest-environment jsdom */
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, fireEvent, renderHook } from '@testing-library/react';
import { cueStream, videoFor } from './cue';
import { useStream } from './useStream';

// jsdom has no Media Source Extensions, so these take the path of a browser that plays HLS itself.
function watch(props = {}) {
  const video = videoFor('/a.m3u8');
  Object.defineProperty(video, 'readyState', { value: video.HAVE_ENOUGH_DATA });
  Object.assign(video, {
    load: () => (video.currentTime = 0),
    play: jest.fn(async () => undefined),
  });
  const all = {
    playback: { url: '/a.m3u8' },
    title: 'A',
    onRenew: jest.fn(),
    onProgress: jest.fn(),
    ...props,
  };
  const reach = (seconds) => {
    video.currentTime = seconds;
    fireEvent.timeUpdate(video);
  };
  const breakAndWait = () => {
    fireEvent.error(video);
    act(() => void jest.advanceTimersByTime(5000));
  };
  return { video, reach, breakAndWait, ...all, ...renderHook(() => useStream(video, all)) };
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => {
  cleanup();
  jest.useRealTimers();
});

test('a broken recording is renewed and carries on from the same place', () => {
  const { video, reach, breakAndWait, result, onRenew } = watch({ startPositionS: 30 });
  fireEvent.loadedMetadata(video);
  expect(video.currentTime).toBe(30);
  reach(42);
  breakAndWait();
  expect(result.current.health).toBe('reconnecting');
  expect(onRenew).toHaveBeenCalledTimes(1);
  fireEvent.loadedMetadata(video);
  fireEvent.canPlay(video);
  expect([video.currentTime, result.current.health]).toEqual([42, 'fine']);
  expect(video.play).toHaveBeenCalledTimes(2);
});

test.each([
  [false, 'failed'],
  [true, 'reconnecting'],
])('after many breaks in a row, with live %s, it is %s', (live, health) => {
  const { breakAndWait, result } = watch({ live });
  for (let breaks = 0; breaks < 20; breaks += 1) breakAndWait();
  expect(result.current.health).toBe(health);
});

test('progress is reported every ten seconds, on pausing and on leaving', () => {
  const { video, reach, onProgress, unmount } = watch();
  [4, 11, 15].forEach(reach);
  fireEvent.pause(video);
  reach(17);
  unmount();
  expect(onProgress.mock.calls.flat()).toEqual([11, 15, 17]);
});

test('a pause before a resumed video has reached its place does not lose the place', () => {
  const { video, reach, onProgress, unmount } = watch({ startPositionS: 30 });
  reach(0);
  fireEvent.pause(video);
  fireEvent.loadedMetadata(video);
  expect([video.currentTime, video.play.mock.calls]).toEqual([30, []]);
  unmount();
  expect(onProgress).not.toHaveBeenCalled();
});

test('where sound is refused it starts muted, until the viewer turns the sound on', async () => {
  const { video, result } = watch();
  video.play.mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  await act(async () => void fireEvent.loadedMetadata(video));
  expect([video.muted, result.current.silenced]).toEqual([true, true]);
  act(() => void (video.muted = false));
  expect(result.current.silenced).toBe(false);
});

/** Cues the address, as the page before the player does. */
function cue(fromS) {
  const { drop, video: cued } = cueStream({ url: '/a.m3u8' }, fromS);
  Object.assign(cued, { load: jest.fn(), currentTime: fromS });
  return { drop, cued };
}

test('a cued stream is taken over where it stands, and plays at once', () => {
  const { drop, cued } = cue(30);
  const { video, breakAndWait, onRenew } = watch({ startPositionS: 30 });
  drop();
  expect(video).toBe(cued);
  expect([video.currentTime, video.play.mock.calls.length]).toEqual([30, 1]);
  expect(video.getAttribute('src')).toBe('/a.m3u8');
  breakAndWait();
  expect(onRenew).toHaveBeenCalledTimes(1);
});

test('a stream that was cued at another place is opened anew', () => {
  cue(30);
  const { video } = watch({ startPositionS: 50 });
  expect(video.play).not.toHaveBeenCalled();
  fireEvent.loadedMetadata(video);
  expect(video.currentTime).toBe(50);
});

test.each([
  ['is given up', ({ drop }) => drop()],
  ['breaks', ({ cued }) => fireEvent.error(cued)],
])('a cue that %s is closed, and no player gets it', (_, end) => {
  const { drop, cued } = cue(0);
  end({ drop, cued });
  expect(cued.hasAttribute('src')).toBe(false);
  expect(videoFor('/a.m3u8')).not.toBe(cued);
});
