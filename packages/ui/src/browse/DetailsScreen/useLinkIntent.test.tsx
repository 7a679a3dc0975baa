/** @jest-environment jsdom */
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { REST_MS, useLinkIntent } from './useLinkIntent';

const Links = ({ onIntent, onFollow }) => (
  <div {...useLinkIntent('/play', onIntent, onFollow)}>
    <a href="/play">Play</a>
    <a href="/buy">Buy</a>
  </div>
);

function intentsAfter(events, name = 'Play') {
  const onIntent = jest.fn();
  render(<Links onIntent={onIntent} />);
  for (const event of events) fireEvent[event](screen.getByText(name));
  jest.advanceTimersByTime(REST_MS);
  return onIntent.mock.calls.length;
}

const SIGNS = ['pointerOver', 'pointerDown', 'focus'];

beforeEach(() => void jest.useFakeTimers());
afterEach(() => {
  cleanup();
  jest.useRealTimers();
  delete navigator.connection;
});

test.each(SIGNS)('%s is intent', (sign) => expect(intentsAfter([sign])).toBe(1));

test('a passing pointer is not', () => expect(intentsAfter(['pointerOver', 'pointerOut'])).toBe(0));

test('another link gives none', () => expect(intentsAfter(SIGNS, 'Buy')).toBe(0));

test('a browser that saves data gives none', () => {
  navigator.connection = { saveData: true };
  expect(intentsAfter(SIGNS)).toBe(0);
});

test.each([
  ['a plain click can be taken over', 'Play', {}, true, true],
  ['or left to the link', 'Play', {}, false, false],
  ['one for a new tab is never taken', 'Play', { ctrlKey: true }, true, false],
  ['nor is one on another link', 'Buy', {}, true, false],
])('%s', (_, name, keys, answer, taken) => {
  render(<Links onIntent={jest.fn()} onFollow={() => answer} />);
  const link = screen.getByText(name);
  let prevented;
  link.onclick = (event) => ((prevented = event.defaultPrevented), false);
  fireEvent.click(link, keys);
  expect(prevented).toBe(taken);
});
