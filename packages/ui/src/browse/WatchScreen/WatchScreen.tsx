import type { Loadable } from '@houselights/contracts/api';
import type { Item, Program, Video } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { itemPath } from '@houselights/contracts/paths';
import type { ReactNode } from 'react';
import { Shelf, type ViewerStates } from '../../catalogue';
import { MainAction } from '../../catalogue/Marquee/MainAction';
import { Sections } from '../../catalogue/Shelf/Shelf';
import { StateBadge } from '../../catalogue/Tile/badges';
import { Badge, FailedState, Heading, Link, Page, Skeleton, Stack, Text } from '../../primitives';
import { sizes } from '../../theme';
import { Facts } from '../DetailsScreen/Facts';
import { Discussion } from '../DetailsScreen/Section';
import { ItemActions, type ItemViewerProps } from '../ItemActions/ItemActions';
import { StarLink } from '../ItemActions/StarLink';
import { Interval, type WatchStage } from './Interval';
import { Theatre } from './Theatre';
import { AccessNote } from '../../tickets/AccessNote/AccessNote';

export interface WatchScreenProps extends ItemViewerProps {
  /** What is being watched. */
  item: Loadable<Video | Program>;
  /** Whether it can be played, or why not. */
  stage: WatchStage;
  /** A Player, shown once the stage is `ready`. */
  player: ReactNode;
  /** Marks it as the open preview, and offers the whole thing. */
  preview?: boolean;
  /** Stands beside the player, or under it on a phone, and is given its height: the chat. */
  side?: ReactNode;
  /** The player is the host's stage, which is too tall to share a phone's first screen with `side`. */
  hosting?: boolean;
  /** More beside the title, such as a viewer count or a tip button. */
  extra?: ReactNode;
  /** Under the title: something that this viewer should know. */
  notice?: ReactNode;
  /** A CommentThread, for a video. */
  comments?: ReactNode;
  /** Shown as "Watch next". */
  related?: readonly Item[];
  /** The viewer's state for the related items, by id. */
  viewerStates?: ViewerStates;
  /** Called by the locked player's button when `signedOut`. */
  onLogIn?: () => void;
  /** Called by "Try again", and when the countdown ends. */
  onRetry?: () => void;
}

/** The play and preview pages of a video or a program. */
export function WatchScreen({
  item: loadable,
  stage,
  player,
  preview = false,
  side,
  hosting = false,
  extra,
  notice,
  comments,
  related = [],
  viewer,
  viewerStates,
  onToggleFavorite,
  onReport,
  onLogIn,
  onRetry,
}: WatchScreenProps): ReactNode {
  if (loadable.status === 'failed')
    return (
      <Page>
        <FailedState level={1} message={loadable.message} onRetry={onRetry} />
      </Page>
    );
  if (loadable.status === 'loading') {
    return (
      <Theatre role="status" aria-label={t('Loading')}>
        <div data-area="screen">
          <Skeleton shape="block" ratio="16 / 9" />
        </div>
        <div data-area="about">
          <Skeleton width={360} height={32} />
          <Skeleton width={220} />
        </div>
      </Theatre>
    );
  }
  const item = loadable.data;
  return (
    <>
      <Theatre data-side={side ? (hosting ? 'below' : 'fitted') : undefined}>
        <div data-area="house">
          <div data-area="screen">
            {stage.status === 'ready' ? (
              player
            ) : (
              <Interval item={item} stage={stage} onLogIn={onLogIn} onRetry={onRetry} />
            )}
          </div>
          {side && <aside>{side}</aside>}
        </div>
        <Stack data-area="about" gap={3}>
          <Stack direction="row" justify="space-between" align="start" wrap>
            <Stack gap={1} style={{ flex: '1 1 320px' }}>
              <Stack direction="row" gap={3} wrap>
                {preview ? <Badge tone="accent">{t('Preview')}</Badge> : <StateBadge item={item} />}
                <Heading level={1} variant="heading" style={{ overflowWrap: 'anywhere' }}>
                  <Link tone="quiet" href={itemPath(item)}>
                    <bdi>{item.title}</bdi>
                  </Link>
                </Heading>
              </Stack>
              <Stack direction="row" wrap style={{ rowGap: 0 }}>
                <StarLink star={item.star} />
                <Facts item={item} />
              </Stack>
              {viewer?.accessWindow && !preview && (
                <AccessNote accessWindow={viewer.accessWindow} item={item} />
              )}
            </Stack>
            <Stack direction="row" gap={3} wrap>
              {preview && <MainAction item={item} viewer={viewer} />}
              {extra}
              <ItemActions
                item={item}
                viewer={viewer}
                size={preview ? 'large' : 'medium'}
                onToggleFavorite={onToggleFavorite}
                onReport={onReport}
              />
            </Stack>
          </Stack>
          {notice}
          <Text tone="muted" dir="auto" style={{ maxWidth: sizes.prose, whiteSpace: 'pre-line' }}>
            {item.description}
          </Text>
        </Stack>
      </Theatre>
      <Sections style={{ display: 'grid' }}>
        <Shelf title={t('Watch next')} items={related} viewerStates={viewerStates} />
        {comments && <Discussion>{comments}</Discussion>}
      </Sections>
    </>
  );
}
