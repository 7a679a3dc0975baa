import { useEffect, useRef, type RefObject } from 'react';

/** Keeps the chosen child of a row that scrolls sideways in its middle. The row must be positioned. */
export function useCentred(index: number): RefObject<HTMLDivElement | null> {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const chosen = row.current?.children[index];
    if (!row.current || !(chosen instanceof HTMLElement)) return;
    const spare = row.current.clientWidth - chosen.offsetWidth;
    row.current.scrollLeft = chosen.offsetLeft - spare / 2;
  }, [index]);
  return row;
}
