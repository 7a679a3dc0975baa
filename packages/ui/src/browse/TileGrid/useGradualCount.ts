import { useEffect, useState } from 'react';

const TILES_A_FRAME = 4;
/** More than this at once is not a next page but another list, whose scroll position may need restoring. */
const LARGEST_PAGE = 24;

/** Follows a list's length. A next page joins a few tiles a frame, so that scrolling goes on meanwhile. */
export function useGradualCount(length: number): number {
  const [count, setCount] = useState(length);
  const grows = count > 0 && count < length && length - count <= LARGEST_PAGE;
  if (!grows && count !== length) setCount(length);

  useEffect(() => {
    if (!grows) return;
    const frame = requestAnimationFrame(() => setCount(count + TILES_A_FRAME));
    return () => cancelAnimationFrame(frame);
  }, [grows, count]);

  return grows ? count : length;
}
