import type { Feed } from '@houselights/contracts/api';
import type { Item } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { use, useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Tile, TileSkeleton, type TileShape, type ViewerStates } from '../../catalogue';
import { commonShape } from '../../catalogue/Tile/facts';
import { Button, FailedState, VisuallyHidden } from '../../primitives';
import { up, VisitContext } from '../../theme';
import { useGradualCount } from './useGradualCount';
import { useNearbyRows } from './useNearbyRows';

const FIRST_SKELETONS = 8;
const MORE_SKELETONS = 4;
const FIRST_ROW = 4;

/** Tiles grow with the reader's text size, or their badges would not fit. */
const atLeast = (px: number): string => `repeat(auto-fill, minmax(min(100%, ${px / 16}rem), 1fr))`;

const columns = (phone: number, desktop: number) => ({
  gridTemplateColumns: atLeast(phone),
  [up.md]: { gridTemplateColumns: atLeast(desktop) },
});

const Grid = styled('ul')({
  display: 'grid',
  gap: '24px 12px',
  margin: 0,
  padding: 0,
  listStyle: 'none',
  [up.md]: { gap: '36px 20px' },
  '& > li': { minWidth: 0 },
  '&[data-shape="wide"]': columns(250, 270),
  '&[data-shape="poster"]': columns(138, 190),
  '&[data-shape="square"]': columns(138, 240),
  '&[data-shape="round"]': columns(124, 168),
});

const More = styled('div')({ marginTop: 32, textAlign: 'center' });

/** Stands in for rows that are far from the window. */
function Blank({ heightPx }: { heightPx: number }): ReactNode {
  const style = { gridColumn: '1 / -1', height: heightPx, overflowAnchor: 'none' } as const;
  return heightPx > 0 && <li aria-hidden style={style} />;
}

/** What every screen with a growing list takes. */
export interface FeedProps {
  /** The items so far. */
  feed: Feed<Item>;
  /** The viewer's state for each item, by id. */
  viewerStates?: ViewerStates;
  /** Gives each tile a heart. */
  onToggleFavorite?: (item: Item) => void;
  /** Called when the end of the list nears the window, and by "Show more" and "Try again". */
  onLoadMore: () => void;
}

export interface TileGridProps extends FeedProps {
  /** The shape of the tiles before there is an item to tell by. */
  shape?: TileShape;
  /** Shown when the list has nothing in it: an EmptyState. */
  empty: ReactNode;
  /** Loads the first row's artwork first. Turn it off below a larger picture. */
  priority?: boolean;
}

/** Use it for a whole list. It asks for more as the viewer scrolls. For a taste of one, use Shelf. */
export function TileGrid({
  feed,
  shape: expected = 'wide',
  empty,
  priority = true,
  viewerStates,
  onToggleFavorite,
  onLoadMore,
}: TileGridProps): ReactNode {
  const { items, total, status } = feed;
  const end = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLUListElement>(null);
  const count = useGradualCount(items.length);
  const drawn = count === items.length;
  const nearby = useNearbyRows(grid, count);
  const hasMore = status === 'ready' && items.length < total;
  const loadMore = useEffectEvent(() => onLoadMore());

  // After a reload the list grows back to its length, so that the window can return to its place.
  const visit = use(VisitContext);
  useEffect(() => {
    if (items.length >= (visit?.recall('tiles') ?? 0)) visit?.remember('tiles', items.length);
    else if (hasMore) loadMore();
  }, [visit, items.length, hasMore]);

  useEffect(() => {
    if (!end.current || !drawn) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        loadMore();
      },
      { rootMargin: '600px' },
    );
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [hasMore, drawn, count]);

  if (status === 'ready' && items.length === 0 && !hasMore) return empty;
  const shape = items.length > 0 ? commonShape(items) : expected;
  const skeletons = status !== 'loading' ? 0 : items.length > 0 ? MORE_SKELETONS : FIRST_SKELETONS;
  const tiles = (from: number, to: number, height?: number): ReactNode =>
    items.slice(from, to).map((item, index) => (
      <li key={item._id} aria-posinset={from + index + 1} aria-setsize={total} style={{ height }}>
        <Tile
          item={item}
          shape={shape}
          priority={priority && from + index < FIRST_ROW}
          viewer={viewerStates?.[item._id]}
          onToggleFavorite={onToggleFavorite}
        />
      </li>
    ));
  return (
    <>
      <Grid ref={grid} data-shape={shape}>
        {tiles(0, Math.min(nearby.head, count))}
        <Blank heightPx={nearby.beforePx} />
        {tiles(nearby.from, Math.min(nearby.to, count), nearby.rowPx)}
        <Blank heightPx={nearby.afterPx} />
        {Array.from({ length: skeletons }, (_, index) => (
          <li key={index} aria-hidden>
            <TileSkeleton shape={shape} />
          </li>
        ))}
      </Grid>
      <VisuallyHidden role="status">
        {status === 'loading'
          ? t('Loading')
          : t('{shown} of {total} shown', { shown: items.length, total })}
      </VisuallyHidden>
      {status === 'failed' && (
        <FailedState
          title={items.length > 0 ? t('The rest didn’t load') : undefined}
          onRetry={onLoadMore}
        />
      )}
      {hasMore && (
        <More ref={end}>
          <Button variant="secondary" onClick={() => onLoadMore()}>
            {t('Show more')}
          </Button>
        </More>
      )}
    </>
  );
}
