import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useState, type RefObject } from 'react';

/** About so many tiles are always in the page. They are also the sample that gives later rows their height. */
const ALWAYS_SHOWN = 48;
/** More than a window's height, so that Tab always finds a next tile. */
const MARGIN_PX = 1000;
/** Taller than any row, so that a restored scroll position exists before the rows are measured. */
const GUESSED_ROW_PX = 800;

interface Layout {
  columns: number;
  rowPx: number;
  gapPx: number;
  /** The tiles that are always shown, rounded up to whole rows. */
  head: number;
  /** Where on the page the rows after them begin. */
  topPx: number;
}

/** Which tiles to draw: those before `head`, then those from `from` until `to`, between blanks of these heights. */
export interface NearbyRows {
  head: number;
  from: number;
  to: number;
  rowPx?: number;
  beforePx: number;
  afterPx: number;
}

/** The virtualizer knows nothing of CSS grids: it must be told the rows, and where they begin. */
function measure(grid: HTMLElement): Layout {
  const { gridTemplateColumns, rowGap } = getComputedStyle(grid);
  const columns = gridTemplateColumns.split(' ').length;
  const gapPx = parseFloat(rowGap);
  const slots = [...grid.children]
    .slice(0, ALWAYS_SHOWN)
    .map((slot) => slot.getBoundingClientRect());
  return {
    columns,
    rowPx: Math.ceil(Math.max(...slots.map(({ height }) => height))),
    gapPx,
    head: Math.ceil(ALWAYS_SHOWN / columns) * columns,
    topPx: Math.round(scrollY + (slots.at(-1)?.bottom ?? 0) + gapPx),
  };
}

/** Keeps a long grid light: rows far from the window give way to a blank of their height. */
export function useNearbyRows(grid: RefObject<HTMLElement | null>, count: number): NearbyRows {
  const long = count > ALWAYS_SHOWN;
  const [layout, setLayout] = useState<Layout>();
  const { columns = 1, rowPx = GUESSED_ROW_PX, gapPx = 0, head = count, topPx } = layout ?? {};
  const rows = Math.max(0, Math.ceil((count - head) / columns));
  const virtualizer = useWindowVirtualizer({
    enabled: long && layout !== undefined,
    count: rows,
    estimateSize: () => rowPx,
    gap: gapPx,
    scrollMargin: topPx,
    overscan: Math.ceil(MARGIN_PX / (rowPx + gapPx)),
    // The browser and the router place the window, and drawing must not hold up a scroll.
    scrollToFn: () => undefined,
    useFlushSync: false,
  });
  useLayoutEffect(() => {
    if (long) virtualizer.measure();
  }, [virtualizer, long, rowPx]);

  useLayoutEffect(() => {
    const list = grid.current;
    if (!long || !list?.firstElementChild) return;
    const update = (): void => setLayout(measure(list));
    update();
    // The first tile changes with the grid's width, and the page with whatever moves the grid.
    const observer = new ResizeObserver(update);
    observer.observe(list.firstElementChild);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [grid, long]);

  if (!long || !layout) {
    const shown = Math.min(count, ALWAYS_SHOWN);
    const afterPx = (count - shown) * GUESSED_ROW_PX;
    return { head: shown, from: shown, to: shown, beforePx: 0, afterPx };
  }
  const near = virtualizer.getVirtualItems();
  const first = near[0]?.index ?? 0;
  const end = first + near.length;
  const blankPx = (blankRows: number): number => Math.max(0, blankRows * (rowPx + gapPx) - gapPx);
  return {
    head,
    from: head + first * columns,
    to: head + end * columns,
    rowPx,
    beforePx: blankPx(first),
    afterPx: blankPx(rows - end),
  };
}
