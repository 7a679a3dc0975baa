/** @jest-environment jsdom */
import { afterEach, expect, test } from '@jest/globals';
import { cleanup, fireEvent, renderHook } from '@testing-library/react';
import { useNearbyRows } from './useNearbyRows';

afterEach(cleanup);

// jsdom lays nothing out, so this is a grid of five columns, with rows of 280 px and gaps of 20.
function showGrid(count) {
  globalThis.scrollY = 0;
  globalThis.ResizeObserver = class {
    observe = () => undefined;
    disconnect = () => undefined;
  };
  const grid = document.createElement('ul');
  Object.assign(grid.style, { gridTemplateColumns: '1fr 1fr 1fr 1fr 1fr', rowGap: '20px' });
  for (let index = 0; index < 50; index++) {
    const bottom = Math.floor(index / 5) * 300 + 280;
    const getBoundingClientRect = () => ({ height: 280, bottom: bottom - scrollY });
    grid.append(Object.assign(document.createElement('li'), { getBoundingClientRect }));
  }
  const ref = { current: grid };
  const { result } = renderHook(() => useNearbyRows(ref, count));
  return (y) => {
    globalThis.scrollY = y;
    fireEvent.scroll(window);
    return result.current;
  };
}

test('a short list is drawn whole', () => {
  expect(showGrid(48)(0)).toMatchObject({ head: 48, beforePx: 0, afterPx: 0 });
});

test.each([2500, 30_000, 119_500])(
  'scrolled to %i px, the rows in view are drawn in their own place',
  (y) => {
    const { head, from, to, beforePx, afterPx } = showGrid(2003)(y);
    const topOf = (tile) => (tile / 5) * 300;
    const withGap = (blankPx) => blankPx && blankPx + 20;
    expect(from === head || topOf(from) < y).toBe(true);
    expect(topOf(to)).toBeGreaterThan(y + innerHeight);
    expect(to - from).toBeLessThan(60);
    expect([topOf(head) + withGap(beforePx), topOf(to) + withGap(afterPx)]).toEqual([
      topOf(from),
      401 * 300,
    ]);
  },
);
