import type { Item } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button, Heading, IconButton, Skeleton } from '../../primitives';
import { GUTTER, up } from '../../theme';
import { commonShape, type TileShape, type ViewerStates } from '../Tile/facts';
import { Tile, TileSkeleton } from '../Tile/Tile';
import { onward, stepOf } from './onward';
import { useKeptPlace } from './useKeptPlace';

const unseenHeight = (phone: number, desktop: number) => ({
  containIntrinsicHeight: `auto ${phone}px`,
  [up.md]: { containIntrinsicHeight: `auto ${desktop}px` },
});

// A shelf far from the window costs no layout and fetches no artwork. Until it is drawn it holds about its height.
const Root = styled('section')({
  contentVisibility: 'auto',
  overflowClipMargin: 8,
  '&[data-shape="wide"]': unseenHeight(265, 288),
  '&[data-shape="poster"]': unseenHeight(377, 443),
  '&[data-shape="square"]': unseenHeight(286, 347),
  '&[data-shape="round"]': unseenHeight(256, 279),
});

const Top = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 8,
  minHeight: 44,
  paddingInline: GUTTER,
  '& h2': { flex: '1 1 8rem', minWidth: 0 },
  '& .turn': { display: 'none', gap: 8, '@media (hover: hover)': { [up.md]: { display: 'flex' } } },
});

/** Tiles grow with the reader's text size, or their badges would not fit. */
const column = (phone: number, desktop: number) => ({
  gridAutoColumns: `min(${phone / 16}rem, 84vw)`,
  [up.md]: { gridAutoColumns: `${desktop / 16}rem` },
});

const Track = styled('ul')({
  position: 'relative',
  display: 'grid',
  gridAutoFlow: 'column',
  gap: 12,
  margin: 0,
  padding: `10px ${GUTTER}`,
  listStyle: 'none',
  overflowX: 'auto',
  overscrollBehaviorX: 'contain',
  scrollSnapType: 'x proximity',
  scrollPaddingInline: GUTTER,
  scrollBehavior: 'smooth',
  scrollbarWidth: 'none',
  [up.md]: { gap: 20 },
  '& > li': { scrollSnapAlign: 'start', minWidth: 0 },
  '&[data-shape="wide"]': column(260, 300),
  '&[data-shape="poster"]': column(146, 204),
  '&[data-shape="square"]': column(146, 228),
  '&[data-shape="round"]': column(116, 160),
});

export interface ShelfProps {
  /** Its heading. */
  title: string;
  /** The items. With none, nothing is shown. */
  items: readonly Item[];
  /** The page that lists them all. */
  href?: string | null;
  /** The viewer's state for each item, by id. */
  viewerStates?: ViewerStates;
  /** Gives each tile a heart. */
  onToggleFavorite?: (item: Item) => void;
}

function moveFocus(event: KeyboardEvent): void {
  const slot = (event.target as HTMLElement).closest('li');
  const step = stepOf(event.key);
  const next = step > 0 ? slot?.nextElementSibling : slot?.previousElementSibling;
  if (!step || !next || event.altKey || event.metaKey) return;
  event.preventDefault();
  next.querySelector('a')?.focus({ preventScroll: true });
  next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Use it for a taste of a longer list, across the page's full width. It scrolls by touch, wheel, buttons and arrow keys. */
export function Shelf({
  title,
  items,
  href,
  viewerStates,
  onToggleFavorite,
}: ShelfProps): ReactNode {
  const track = useRef<HTMLUListElement>(null);
  const [atStart, setAtStart] = useState(true);
  const [atEnd, setAtEnd] = useState(true);
  useKeptPlace(track, `shelf ${title}`, items.length);

  useEffect(() => {
    const list = track.current;
    if (!list) return;
    const measure = (): void => {
      const scrolledPx = list.scrollLeft * onward();
      setAtStart(scrolledPx < 2);
      setAtEnd(scrolledPx + list.clientWidth > list.scrollWidth - 2);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(list);
    list.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      list.removeEventListener('scroll', measure);
    };
  }, [items.length]);

  if (items.length === 0) return null;
  const shape = commonShape(items);
  const turn = (pages: number): void =>
    track.current?.scrollBy({ left: onward() * pages * track.current.clientWidth * 0.75 });
  return (
    <Root data-shape={shape}>
      <Top>
        <Heading level={2}>
          <bdi>{title}</bdi>
        </Heading>
        {href && (
          <Button
            variant="ghost"
            size="small"
            href={href}
            aria-label={t('See all: {title}', { title })}
          >
            {t('See all')}
          </Button>
        )}
        <span className="turn">
          <IconButton
            variant="secondary"
            size="small"
            label={t('Scroll {title} back', { title })}
            aria-disabled={atStart}
            onClick={() => turn(-1)}
          >
            <ChevronLeft />
          </IconButton>
          <IconButton
            variant="secondary"
            size="small"
            label={t('Scroll {title} on', { title })}
            aria-disabled={atEnd}
            onClick={() => turn(1)}
          >
            <ChevronRight />
          </IconButton>
        </span>
      </Top>
      <Track ref={track} data-shape={shape} onKeyDown={moveFocus}>
        {items.map((item) => (
          <li key={item._id}>
            <Tile
              item={item}
              shape={shape}
              viewer={viewerStates?.[item._id]}
              onToggleFavorite={onToggleFavorite}
            />
          </li>
        ))}
      </Track>
    </Root>
  );
}

/** A shelf's place while it loads. */
export function ShelfSkeleton({ shape }: { shape: TileShape }): ReactNode {
  return (
    <div aria-hidden>
      <Top>
        <Skeleton width={220} height={32} />
      </Top>
      <Track data-shape={shape} style={{ overflow: 'hidden' }}>
        {Array.from({ length: 8 }, (_, index) => (
          <li key={index}>
            <TileSkeleton shape={shape} />
          </li>
        ))}
      </Track>
    </div>
  );
}

/** Spaces shelves and sections down a page. */
export const Sections = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 24,
  paddingBlock: '24px 48px',
  [up.md]: { gap: 40, paddingBlock: '32px 64px' },
  '&:empty': { display: 'none' },
});
