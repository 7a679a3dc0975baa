/** @jest-environment jsdom */
import { expect, jest, test } from '@jest/globals';
import { act, renderHook } from '@testing-library/react';
import { useGradualCount } from './useGradualCount';

jest.useFakeTimers();

test.each([
  ['a next page joins over several frames', 24, 38, [24, 28, 32, 36, 38]],
  ['the first page comes whole', 0, 24, [24, 24, 24, 24, 24]],
  ['a much longer list comes whole', 24, 49, [49, 49, 49, 49, 49]],
  ['a shorter list comes at once', 48, 24, [24, 24, 24, 24, 24]],
])('%s', (_, before, after, expected) => {
  const { result, rerender } = renderHook(useGradualCount, { initialProps: before });
  rerender(after);
  const seen = expected.map(() => {
    const count = result.current;
    act(() => jest.advanceTimersToNextFrame());
    return count;
  });
  expect(seen).toEqual(expected);
});
