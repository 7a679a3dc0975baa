import { use, useLayoutEffect, useRef, type RefObject } from 'react';
import { VisitContext } from '../../theme';

/** Scrolls a row to where it was when this page was left, or on a new page to its start. */
export function useKeptPlace(
  row: RefObject<HTMLElement | null>,
  name: string,
  length: number,
): void {
  const visit = use(VisitContext);
  // Asking the element would lay out a shelf that is far from the window.
  const leftPx = useRef(0);
  useLayoutEffect(() => {
    const element = row.current;
    if (!element || !visit) return;
    const left = visit.recall(name) ?? 0;
    if (left !== leftPx.current) element.scrollTo({ left, behavior: 'instant' });
    const keep = (): void => visit.remember(name, (leftPx.current = element.scrollLeft));
    element.addEventListener('scroll', keep);
    return () => element.removeEventListener('scroll', keep);
  }, [row, visit, name, length]);
}
