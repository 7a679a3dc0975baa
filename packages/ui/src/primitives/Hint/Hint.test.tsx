/** @jest-environment jsdom */
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import './Bubble';
import { Hint } from './Hint';

const shown = () => screen.queryByRole('tooltip') !== null;
const pass = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));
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

test('it opens after 200 ms and closes after 100 ms', async () => {
  enter();
  await pass(199);
  expect(shown()).toBe(false);
  await pass(1);
  expect(shown()).toBe(true);
  leave();
  await pass(99);
  expect(shown()).toBe(true);
  await pass(1);
  expect(shown()).toBe(false);
});

test('a pointer that only passes over opens nothing', async () => {
  enter();
  await pass(150);
  leave();
  await pass(50);
  expect(shown()).toBe(false);
});

test('Escape closes it at once, and it stays closed', async () => {
  enter();
  await pass(200);
  fireEvent.keyDown(screen.getByRole('button'), { key: 'Escape' });
  expect(shown()).toBe(false);
  await pass(1000);
  expect(shown()).toBe(false);
});

test('its text describes the control before it opens, and the control keeps the focus', async () => {
  const control = screen.getByRole('button', { description: 'Coming soon' });
  act(() => control.focus());
  await pass(200);
  expect(shown()).toBe(true);
  expect(document.activeElement).toBe(control);
});
