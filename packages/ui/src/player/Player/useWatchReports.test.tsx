/** @jest-environment jsdom */
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { cleanup, fireEvent, renderHook } from '@testing-library/react';
import { useWatchReports } from './useWatchReports';

function watch(live = false) {
  const video = document.createElement('video');
  Object.defineProperties(video, { readyState: { value: 4 }, paused: { value: false } });
  const reports = [];
  const hook = renderHook(() =>
    useWatchReports(video, { live, onWatched: (report) => reports.push(report) }),
  );
  function play(seconds) {
    fireEvent.playing(video);
    for (let second = 0; second < seconds; second++) {
      video.currentTime += 1;
      jest.advanceTimersByTime(999);
      fireEvent.timeUpdate(video);
      jest.advanceTimersByTime(1);
    }
  }
  function wait(event, seconds) {
    fireEvent[event](video);
    jest.advanceTimersByTime(seconds * 1000);
  }
  const rounded = () =>
    reports.map((report) => Object.values(report).map((value) => Math.round(value)));
  return { video, play, wait, rounded, ...hook };
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => {
  cleanup();
  jest.useRealTimers();
});

test('a recording reports each part that was played, and neither its start, a seek nor a pause', () => {
  const { video, play, wait, rounded, unmount } = watch();
  wait('waiting', 5);
  play(12);
  wait('seeking', 0);
  wait('waiting', 4);
  video.currentTime = 100;
  play(6);
  wait('pause', 60);
  play(3);
  unmount();
  expect(rounded()).toEqual([
    [12, 0, 0, 12],
    [6, 0, 100, 106],
    [3, 0, 106, 109],
  ]);
});

test('a live show reports every half minute, and goes on doing so while it is stalled', () => {
  const { play, wait, rounded } = watch(true);
  play(20);
  wait('waiting', 5);
  wait('seeking', 38);
  const [[playedS, stalledS], next, ...rest] = rounded();
  expect([playedS, stalledS >= 10, next[0], next[1] >= 30, rest]).toEqual([20, true, 0, true, []]);
});
