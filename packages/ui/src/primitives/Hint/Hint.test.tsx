/** @jest-environment jsdom */
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { Hint } from './Hint';

const shown = () => screen.queryByRole('tooltip') !== null;
const pass = (ms) => act(() => void jest.advanceTimersByTime(ms));
const enter = () => fireEvent.mouseEnter(screen.getByRole('button'));
const leave = () => fireEvent.mouseLeave(screen.getByRole('button'));

beforeEach(() => {
  jest.useFakeTimers();
  render(
    <Hint text="Coming soon">
      <button>Users</button>
    </Hint>,
  );
});

afterEach(() => {
  cleanup();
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
  fireEvent.keyDown(screen.getByRole('button'), { key: 'Escape' });
  expect(shown()).toBe(false);
  pass(1000);
  expect(shown()).toBe(false);
});
