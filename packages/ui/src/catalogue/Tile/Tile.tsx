import type { Item, ViewerState } from '@houselights/contracts/catalogue';
import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { itemPath } from '@houselights/contracts/paths';
import { useThemeProps, type CSSObject } from '@mui/material/styles';
import { EyeOff, Heart } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Anchor, LocalTime, Picture, Skeleton, VisuallyHidden } from '../../primitives';
import { Badge } from './Badge';
import { AccessBadge, StateBadge } from './badges';
import {
  byline,
  fateOf,
  formatDuration,
  isFollowable,
  isPrivate,
  KIND_NAMES,
  RATIOS,
  SHAPES,
  type TileShape,
} from './facts';
import { TileRoot, type TileSlot } from './TileRoot';

const banners = () => ({ soldOut: t('Sold out'), cancelled: t('Cancelled'), ended: null });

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

declare module '@mui/material/styles' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- MUI's own parameter must be repeated.
  interface Components<Theme = unknown> {
    HlTile?: {
      defaultProps?: Partial<TileProps>;
      styleOverrides?: Partial<Record<TileSlot, CSSObject>>;
    };
  }
}

/** Use it wherever an item is listed. The whole tile is one link to the item's page. */
export const Tile = memo(function Tile(given: TileProps): ReactNode {
  const props = useThemeProps({ props: given, name: 'HlTile' });
  const { item, viewer, priority, onToggleFavorite } = props;
  const shape = props.shape ?? SHAPES[item.kind];
  const fate = fateOf(item, viewer);
  const banner = fate && banners()[fate];
  const reshaped = shape !== SHAPES[item.kind];
  const access = <AccessBadge item={item} viewer={viewer} />;
  const watched =
    item.kind === 'video' && viewer?.positionS && item.durationS
      ? Math.min(100, Math.ceil((viewer.positionS / item.durationS) * 100))
      : 0;
  return (
    <TileRoot data-shape={shape} data-fate={fate} data-fave={onToggleFavorite && ''}>
      <Anchor className="name" dir="auto" href={itemPath(item)}>
        {item.title}
      </Anchor>
      {item.kind === 'program' && (
        <span className="when">
          {item.state === 'live' ? (
            t('On air now')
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
        {banner && <span className="banner">{banner}</span>}
        <span className="top">
          {fate !== 'cancelled' && <StateBadge item={item} />}
          {/* A poster's lettering is at its foot. */}
          {shape === 'poster' && access}
          {isPrivate(item) && (
            <Badge tone="overlay">
              <EyeOff />
              {t('Private')}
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
          // It pictures the player's timeline, which is never mirrored.
          <span className="progress" dir="ltr">
            <span style={{ width: `${watched}%` }} />
            <VisuallyHidden>
              {t('{share} watched', {
                share: numberFormat({ style: 'percent' }).format(watched / 100),
              })}
            </VisuallyHidden>
          </span>
        )}
      </div>
      {onToggleFavorite && (
        <button
          type="button"
          className="fave"
          data-scheme="dark"
          aria-label={
            isFollowable(item)
              ? t('Follow {title}', { title: item.title })
              : t('Favorite {title}', { title: item.title, context: 'verb' })
          }
          aria-pressed={viewer?.favorite ?? false}
          onClick={() => onToggleFavorite(item)}
        >
          <Heart size={16} />
        </button>
      )}
    </TileRoot>
  );
});

export interface TileSkeletonProps {
  /** The shape of the tile that will take its place. */
  shape?: TileShape;
}

/** Use it in a tile's place while the item loads. */
export function TileSkeleton({ shape = 'wide' }: TileSkeletonProps): ReactNode {
  return (
    <TileRoot data-shape={shape} aria-hidden>
      <div className="art" style={{ outline: 'none' }}>
        <Skeleton shape="block" ratio={RATIOS[shape]} />
      </div>
      <div style={{ lineHeight: 1.3 }}>
        {shape === 'poster' && <Skeleton width="45%" height={18} />}
        <Skeleton width="80%" />
        <Skeleton width="50%" />
      </div>
    </TileRoot>
  );
}
