import { useEffect, useLayoutEffect, useState, type RefObject } from 'react';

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

function measure(grid: HTMLElement): Layout {
  const { gridTemplateColumns, rowGap } = getComputedStyle(grid);
  const columns = gridTemplateColumns.split(' ').length;
  const heights = [...grid.children]
    .slice(0, ALWAYS_SHOWN)
    .map((slot) => slot.getBoundingClientRect().height);
  return {
    columns,
    rowPx: Math.ceil(Math.max(...heights)),
    gapPx: parseFloat(rowGap),
    head: Math.ceil(ALWAYS_SHOWN / columns) * columns,
  };
}

/** Keeps a long grid light: rows far from the window give way to a blank of their height. */
export function useNearbyRows(grid: RefObject<HTMLElement | null>, count: number): NearbyRows {
  const long = count > ALWAYS_SHOWN;
  const [layout, setLayout] = useState<Layout>();
  const [firstRow, setFirstRow] = useState(0);
  const [endRow, setEndRow] = useState(0);

  useLayoutEffect(() => {
    const list = grid.current;
    if (!long || !list?.firstElementChild) return;
    const update = (): void => setLayout(measure(list));
    update();
    // The first tile changes with the grid's width, but not with its length.
    const observer = new ResizeObserver(update);
    observer.observe(list.firstElementChild);
    return () => observer.disconnect();
  }, [grid, long]);

  useEffect(() => {
    if (!long || !layout) return;
    const follow = (): void => {
      const headEnd = grid.current?.children[ALWAYS_SHOWN - 1]?.getBoundingClientRect().bottom ?? 0;
      const rowAt = (y: number): number =>
        Math.max(0, Math.floor((y - headEnd) / (layout.rowPx + layout.gapPx)));
      setFirstRow(rowAt(-MARGIN_PX));
      setEndRow(rowAt(innerHeight + MARGIN_PX) + 1);
    };
    follow();
    const listeners = new AbortController();
    for (const name of ['scroll', 'resize'])
      addEventListener(name, follow, { passive: true, signal: listeners.signal });
    return () => listeners.abort();
  }, [grid, long, layout]);

  if (!long || !layout) {
    const head = Math.min(count, ALWAYS_SHOWN);
    return { head, from: head, to: head, beforePx: 0, afterPx: (count - head) * GUESSED_ROW_PX };
  }
  const { columns, rowPx, gapPx, head } = layout;
  const rows = Math.max(0, Math.ceil((count - head) / columns));
  const end = Math.min(endRow, rows);
  // The last row stays when the window is past it, so that whatever follows it keeps its place.
  const first = Math.max(0, Math.min(firstRow, end - 1));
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
