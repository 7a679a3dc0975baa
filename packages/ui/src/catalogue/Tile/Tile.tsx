import type { Item, ViewerState } from '@houselights/contracts/catalogue';
import { itemPath } from '@houselights/contracts/paths';
import { styled } from '@mui/material/styles';
import { EyeOff, Heart } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Anchor, Badge, LocalTime, Picture, Skeleton, VisuallyHidden } from '../../primitives';
import { clampLines, focusRing, transition, translucent, type, vars } from '../../theme';
import { AccessBadge, StateBadge } from './badges';
import {
  byline,
  formatDuration,
  isFollowable,
  isPrivate,
  KIND_NAMES,
  RATIOS,
  SHAPES,
  type TileShape,
} from './facts';

const { color, radius } = vars;

// One styled element with named parts: a page holds dozens of tiles.
const Root = styled('div')({
  position: 'relative',
  isolation: 'isolate',
  display: 'flex',
  flexDirection: 'column',
  gap: 2,
  minWidth: 0,
  '& .art': {
    position: 'relative',
    order: -2,
    marginBottom: 10,
    overflow: 'hidden',
    borderRadius: radius.medium,
    outline: `1px solid ${translucent(color.text, 9)}`,
    outlineOffset: -1,
    '& img': { transition: transition('scale') },
  },
  '& .top, & .bottom': {
    position: 'absolute',
    insetInline: 8,
    display: 'flex',
    flexWrap: 'wrap',
    gap: 4,
  },
  '& .top': { top: 8 },
  '&[data-fave] .top': { right: 40 },
  '& .bottom': { bottom: 10, '& [data-end]': { display: 'flex', marginLeft: 'auto' } },
  '& .progress': {
    position: 'absolute',
    inset: 'auto 0 0',
    height: 4,
    backgroundColor: color.scrim,
  },
  '& .progress > span': { display: 'block', height: '100%', backgroundColor: color.accent },
  '& .name': {
    ...clampLines(2),
    color: color.text,
    fontWeight: 600,
    lineHeight: 1.3,
    textDecoration: 'none',
    transition: transition('color'),
    '&::after': {
      content: '""',
      position: 'absolute',
      inset: 0,
      zIndex: 1,
      borderRadius: radius.medium,
    },
    '&:focus-visible': { outline: 'none', '&::after': { ...focusRing, outlineOffset: 4 } },
  },
  '& .when': { ...type.caption, order: -1, color: color.accent, fontWeight: 620 },
  '& .by': { ...type.small, ...clampLines(1), color: color.textMuted },
  '& .fave': {
    position: 'absolute',
    top: 0,
    right: 0,
    zIndex: 2,
    display: 'grid',
    placeItems: 'center',
    width: 44,
    height: 44,
    padding: 0,
    border: '6px solid transparent',
    borderRadius: '50%',
    background: `${color.scrim} padding-box`,
    cursor: 'pointer',
    '&[aria-pressed="true"] svg': { color: color.accent, fill: 'currentColor' },
    '@media (hover: hover)': { '&[aria-pressed="false"]:not(:focus-visible)': { opacity: 0 } },
  },
  '&:hover': {
    '& .art img': { scale: '1.04' },
    '& .name': { color: color.accent },
    '& .fave[aria-pressed][type]': { opacity: 1 },
  },
  '&[data-shape="round"]': {
    textAlign: 'center',
    '& .art': { borderRadius: '50%' },
    '& [data-shape="text"]': { marginInline: 'auto' },
  },
});

/** How wide each shape is shown, for the `sizes` attribute. */
const SIZES: Record<TileShape, string> = {
  wide: '(min-width: 640px) 320px, 80vw',
  poster: '(min-width: 640px) 220px, 44vw',
  square: '(min-width: 640px) 280px, 44vw',
  round: '(min-width: 640px) 180px, 32vw',
};

export interface TileProps {
  /** Any catalogue item. Its kind picks the shape and the facts. */
  item: Item;
  /** Adds what this viewer owns, likes and has watched. */
  viewer?: ViewerState;
  /** Overrides the kind's own shape, so that a mixed list lines up. */
  shape?: TileShape;
  /** Loads its artwork first. For the first row of a page. */
  priority?: boolean;
  /** Adds a heart that marks the item as a favourite, or follows it. */
  onToggleFavorite?: (item: Item) => void;
}

/** Use it wherever an item is listed. The whole tile is one link to the item's page. */
export const Tile = memo(function Tile({
  item,
  viewer,
  shape = SHAPES[item.kind],
  priority,
  onToggleFavorite,
}: TileProps): ReactNode {
  const reshaped = shape !== SHAPES[item.kind];
  const access = <AccessBadge item={item} viewer={viewer} />;
  const watched =
    item.kind === 'video' && viewer?.positionS && item.durationS
      ? Math.min(100, Math.ceil((viewer.positionS / item.durationS) * 100))
      : 0;
  return (
    <Root data-shape={shape} data-fave={onToggleFavorite && ''}>
      <Anchor className="name" href={itemPath(item)}>
        {item.title}
      </Anchor>
      {item.kind === 'program' && (
        <span className="when">
          {item.state === 'live' ? (
            'On air now'
          ) : (
            <LocalTime
              instant={item.startsAt}
              format={item.state === 'upcoming' ? 'showtime' : 'date'}
              fallbackZone={item.timezone}
            />
          )}
        </span>
      )}
      {(item.kind === 'blog' || item.kind === 'post') && (
        <span className="when">
          <LocalTime instant={item.publishedAt} />
        </span>
      )}
      <span className="by">{byline(item)}</span>
      <div className="art" data-scheme="dark">
        <Picture
          image={reshaped ? (item.backdrop ?? item.artwork) : item.artwork}
          ratio={RATIOS[shape]}
          sizes={SIZES[shape]}
          priority={priority}
        />
        <span className="top">
          <StateBadge item={item} />
          {/* A poster's lettering is at its foot. */}
          {shape === 'poster' && access}
          {isPrivate(item) && (
            <Badge tone="overlay">
              <EyeOff />
              Private
            </Badge>
          )}
          {(reshaped || item.kind === 'channel') && (
            <Badge tone="overlay">{KIND_NAMES[item.kind]}</Badge>
          )}
        </span>
        <span className="bottom">
          {shape !== 'poster' && access}
          {item.kind === 'video' && (
            <span data-end>
              <Badge tone="overlay">{formatDuration(item.durationS)}</Badge>
            </span>
          )}
        </span>
        {watched > 0 && (
          <span className="progress">
            <span style={{ width: `${watched}%` }} />
            <VisuallyHidden>{watched}% watched</VisuallyHidden>
          </span>
        )}
      </div>
      {onToggleFavorite && (
        <button
          type="button"
          className="fave"
          data-scheme="dark"
          aria-label={`${isFollowable(item) ? 'Follow' : 'Favorite'} ${item.title}`}
          aria-pressed={viewer?.favorite ?? false}
          onClick={() => onToggleFavorite(item)}
        >
          <Heart size={16} />
        </button>
      )}
    </Root>
  );
});

export interface TileSkeletonProps {
  /** The shape of the tile that will take its place. */
  shape?: TileShape;
}

/** Use it in a tile's place while the item loads. */
export function TileSkeleton({ shape = 'wide' }: TileSkeletonProps): ReactNode {
  return (
    <Root data-shape={shape} aria-hidden>
      <div className="art" style={{ outline: 'none' }}>
        <Skeleton shape="block" ratio={RATIOS[shape]} />
      </div>
      <div style={{ lineHeight: 1.3 }}>
        {shape === 'poster' && <Skeleton width="45%" height={18} />}
        <Skeleton width="80%" />
        <Skeleton width="50%" />
      </div>
    </Root>
  );
}
