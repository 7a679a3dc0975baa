/** @jest-environment jsdom */
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { Hint } from './Hint';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });

let root;
const shown = () => !document.querySelector('[role="tooltip"]').hidden;
const pass = (ms) => act(() => void jest.advanceTimersByTime(ms));
const send = (event) => act(() => void document.querySelector('button').dispatchEvent(event));
const enter = () => send(new MouseEvent('mouseover', { bubbles: true }));
const leave = () => send(new MouseEvent('mouseout', { bubbles: true }));

beforeEach(() => {
  jest.useFakeTimers();
  root = createRoot(document.body.appendChild(document.createElement('div')));
  act(() =>
    root.render(
      <Hint text="Coming soon">
        <button>Users</button>
      </Hint>,
    ),
  );
});

afterEach(() => {
  act(() => root.unmount());
  jest.useRealTimers();
});

test('it opens after 200 ms and closes after 100 ms', () => {
  enter();
  pass(199);
  expect(shown()).toBe(false);
  pass(1);
  expect(shown()).toBe(true);
  leave();
  pass(99);
  expect(shown()).toBe(true);
  pass(1);
  expect(shown()).toBe(false);
});

test('a pointer that only passes over opens nothing', () => {
  enter();
  pass(150);
  leave();
  pass(50);
  expect(shown()).toBe(false);
});

test('Escape closes it at once, and it stays closed', () => {
  enter();
  pass(200);
  send(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
  expect(shown()).toBe(false);
  pass(1000);
  expect(shown()).toBe(false);
});
