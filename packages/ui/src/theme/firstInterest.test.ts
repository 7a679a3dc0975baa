/** @jest-environment jsdom */
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { firstInterest, LONGEST_WAIT_MS } from './firstInterest';

function ask(id) {
  const resolved = jest.fn();
  void firstInterest(id).then(resolved);
  return async () => (await jest.advanceTimersByTimeAsync(0), resolved.mock.calls.length > 0);
}

beforeEach(() => {
  jest.useFakeTimers();
  window.innerWidth = 390;
});
afterEach(() => void jest.useRealTimers());

test.each([
  ['a touch', () => dispatchEvent(new Event('pointerdown'))],
  ['a key', () => dispatchEvent(new Event('keydown'))],
  ['a scroll', () => dispatchEvent(new Event('scroll'))],
  ['a while', () => jest.advanceTimersByTime(LONGEST_WAIT_MS)],
])('a phone waits for %s', async (_, happen) => {
  const hasCome = ask();
  expect(await hasCome()).toBe(false);
  happen();
  expect(await hasCome()).toBe(true);
});

test('what is in view does not wait, and nothing does in a wide window', async () => {
  document.body.innerHTML = '<p id="near"></p>';
  expect(await ask('near')()).toBe(true);
  window.innerWidth = 1280;
  expect(await ask()()).toBe(true);
});
