/** @jest-environment jsdom */
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, fireEvent, renderHook } from '@testing-library/react';
import { useStream } from './useStream';

const SOURCES = [{ type: 'whep', url: 'http://localhost/whep' }];
let calls, seatsLeft, arriving;

class Peer extends EventTarget {
  packets = 0;
  addTransceiver() {}
  createOffer = async () => ({ sdp: '' });
  setLocalDescription() {}
  setRemoteDescription() {}
  getReceivers = () => [];
  close() {}
  async getStats() {
    if (arriving) this.packets += 10;
    const { packets } = this;
    return [
      { type: 'inbound-rtp', kind: 'audio', packetsReceived: packets, framesDecoded: packets },
    ];
  }
}

const pass = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));

// jsdom has no Media Source Extensions, so HLS is played as by a browser that does that itself.
async function watch() {
  const video = document.createElement('video');
  Object.defineProperties(video, {
    readyState: { value: video.HAVE_ENOUGH_DATA },
    paused: { value: false },
    duration: { value: Infinity },
  });
  Object.assign(video, { load() {}, play: jest.fn(async () => undefined) });
  const props = { playback: { url: '/a.m3u8' }, title: 'A', live: true, onRenew: jest.fn() };
  const hook = renderHook((more) => useStream(video, { ...props, ...more }), {
    initialProps: { sources: SOURCES },
  });
  fireEvent.play(video);
  await pass(0);
  await pass(500);
  return { video, ...props, ...hook, source: () => hook.result.current.source };
}

beforeEach(() => {
  jest.useFakeTimers();
  [calls, seatsLeft, arriving] = [[], true, true];
  jest.spyOn(HTMLMediaElement.prototype, 'play').mockResolvedValue();
  jest.spyOn(HTMLMediaElement.prototype, 'seekable', 'get').mockReturnValue({
    length: 1,
    start: () => 0,
    end: () => 100,
  });
  Object.assign(globalThis, {
    RTCPeerConnection: Peer,
    RTCRtpReceiver: { getCapabilities: () => ({ codecs: [{ mimeType: 'video/H264' }] }) },
    MediaStream: class extends EventTarget {
      getAudioTracks = () => [];
    },
    async fetch(url, { method }) {
      calls.push(method);
      return { ok: seatsLeft, url, headers: new Map([['location', '/1']]), text: async () => '' };
    },
  });
});
afterEach(() => {
  cleanup();
  jest.useRealTimers();
});

test('with no seat left it stays on HLS, and takes one that comes free', async () => {
  seatsLeft = false;
  const { video, source } = await watch();
  expect([source(), video.getAttribute('src')]).toEqual(['hls', '/a.m3u8']);
  seatsLeft = true;
  await pass(8000);
  expect([source(), video.getAttribute('src')]).toEqual(['whep', null]);
});

test('a hidden tab asks once it is shown, and keeps its seat when hidden again', async () => {
  const hidden = jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  const { source } = await watch();
  expect(calls).toEqual([]);
  for (const now of [false, true]) {
    hidden.mockReturnValue(now);
    fireEvent(document, new Event('visibilitychange'));
    await pass(10_000);
    expect([source(), calls]).toEqual(['whep', ['POST']]);
  }
  hidden.mockRestore();
});

test('without H.264 it never asks', async () => {
  RTCRtpReceiver.getCapabilities = () => ({ codecs: [{ mimeType: 'video/VP8' }] });
  const { source } = await watch();
  await pass(600_000);
  expect([source(), calls]).toEqual(['hls', []]);
});

test('a picture that stops gives way to HLS, and the playback is asked for until it is back', async () => {
  const { video, source, onRenew, rerender } = await watch();
  arriving = false;
  await pass(1400);
  expect([source(), video.srcObject, onRenew.mock.calls.length]).toEqual(['hls', null, 1]);
  rerender({ sources: [] });
  await pass(5000);
  expect(onRenew).toHaveBeenCalledTimes(2);
  arriving = true;
  rerender({ sources: SOURCES });
  await pass(500);
  expect(source()).toBe('whep');
});

test('rewinding frees the seat and lands that far back, and the edge takes one again', async () => {
  const { video, source } = await watch();
  video.currentTime -= 10;
  video.currentTime -= 10;
  await pass(500);
  fireEvent.canPlay(video);
  expect([source(), calls, video.currentTime]).toEqual(['hls', ['POST', 'DELETE'], 80]);
  fireEvent.timeUpdate(video);
  video.currentTime = 98;
  fireEvent.seeking(video);
  await pass(500);
  expect(source()).toBe('whep');
});

test('pausing frees the seat, and HLS waits paused', async () => {
  const { video, source } = await watch();
  fireEvent.pause(video);
  fireEvent.loadedMetadata(video);
  expect([source(), calls, video.play.mock.calls]).toEqual(['hls', ['POST', 'DELETE'], []]);
});
