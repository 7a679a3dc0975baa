import type { Loadable } from '@houselights/contracts/api';
import type {
  Channel,
  Clothes,
  Detailed,
  Item,
  Program,
  Venue,
  Video,
} from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Shelf, type ViewerStates } from '../../catalogue';
import { Eyebrow } from '../../catalogue/Marquee/Eyebrow';
import { Billing, Marquee, MarqueeSkeleton, titleVariant } from '../../catalogue/Marquee/Marquee';
import { Sections } from '../../catalogue/Shelf/Shelf';
import { Panorama } from '../../player';
import {
  Countdown,
  EmptyState,
  FailedState,
  Heading,
  Page,
  Picture,
  Stack,
  Text,
} from '../../primitives';
import { FLOATING_SHADOW, GUTTER, up, vars } from '../../theme';
import type { ItemViewerProps } from '../ItemActions/ItemActions';
import { StarLink } from '../ItemActions/StarLink';
import { TileGrid, type FeedProps } from '../TileGrid/TileGrid';
import { Counter, useCounterPlace } from './Counter';
import { Facts } from './Facts';
import { Garment } from './Garment';
import { Offer } from './Offer';
import { Discussion, Section } from './Section';

const Poster = styled(Picture)({
  display: 'none',
  [up.xl]: {
    display: 'block',
    position: 'absolute',
    right: GUTTER,
    bottom: 40,
    width: 280,
    borderRadius: vars.radius.medium,
    boxShadow: FLOATING_SHADOW,
  },
});

export interface DetailsScreenProps extends ItemViewerProps {
  /** The item. Its kind picks the facts and the actions. */
  item: Loadable<Detailed<Program | Video | Channel | Venue | Clothes>>;
  /** A channel's videos, or a venue's events. */
  contents?: Pick<FeedProps, 'feed' | 'onLoadMore'>;
  /** Shown as "More like this". */
  related?: readonly Item[];
  /** The viewer's state for the contents and the related items, by id. */
  viewerStates?: ViewerStates;
  /** More under the actions, such as a link for the host or "Report". */
  extra?: ReactNode;
  /** A CommentThread, for a video. */
  comments?: ReactNode;
  /** A TicketPicker, which may be lazy. With it, an item that is sold is bought on this page. */
  counter?: ReactNode;
  /** The address is about buying, so the picker is shown even to someone who has the item. */
  buying?: boolean;
  /** A presale code has been given, so the main button leads to the picker even when nothing public is on sale. */
  presale?: boolean;
  /** Called by "Remind me" on an upcoming show. Without it there is no such button. */
  onToggleReminder?: () => void;
  /** Called when Play is pointed at, focused or pressed, unless the browser saves data. Fetch ahead in it. */
  onPlayIntent?: () => void;
  /** With `onPlayIntent`, called by a plain click on Play. Return true to show an Overture, and follow the link yourself. */
  onPlay?: () => boolean;
  /** Called when a show's countdown reaches zero. Load the show again in it. */
  onCountdownDone?: () => void;
  /** Called by "Try again". */
  onRetry?: () => void;
}

/** The page of one program, video, channel, venue or piece of clothing. Play and preview are links, and so is buying without a `counter`. */
export function DetailsScreen({
  item: loadable,
  contents,
  related = [],
  viewerStates,
  extra,
  comments,
  counter,
  buying = false,
  presale,
  onCountdownDone,
  onRetry,
  ...actions
}: DetailsScreenProps): ReactNode {
  const place = useCounterPlace(buying);
  if (loadable.status === 'loading') return <MarqueeSkeleton />;
  if (loadable.status === 'failed')
    return (
      <Page>
        <FailedState level={1} message={loadable.message} onRetry={onRetry} />
      </Page>
    );
  const item = loadable.data;
  const isOff = item.kind === 'program' && (item.state === 'ended' || item.state === 'cancelled');
  const sells =
    Boolean(counter) &&
    item.access === 'paid' &&
    !isOff &&
    actions.viewer?.role !== 'owner' &&
    !actions.viewer?.performs;
  // What a channel or a venue holds comes first, and so does everything for someone who is in.
  const isWanted =
    item.kind === 'clothes' && item.physical ? true : !contents && !actions.viewer?.entitled;
  const offer = (
    <>
      <Offer item={item} {...actions} presale={presale} onBuy={sells ? place.open : undefined} />
      {extra}
    </>
  );
  const isVenue = item.kind === 'venue';
  return (
    <>
      {item.kind === 'clothes' ? (
        <Garment item={item}>{offer}</Garment>
      ) : (
        <Marquee image={item.backdrop ?? item.artwork} size={contents ? 'short' : 'tall'} wordy>
          <Billing>
            <Eyebrow item={item} />
            <Heading level={1} dir="auto" variant={titleVariant(item.title)}>
              {item.title}
            </Heading>
            <Stack direction="row" wrap style={{ rowGap: 0 }}>
              <StarLink star={item.star} />
              <Facts item={item} />
            </Stack>
            <Text variant="lead" dir="auto" style={{ whiteSpace: 'pre-line' }}>
              {item.description}
            </Text>
            {item.kind === 'program' && item.state === 'upcoming' && (
              <Countdown to={item.startsAt} onDone={onCountdownDone} />
            )}
            {offer}
          </Billing>
          {item.kind === 'program' && item.artwork && (
            <Poster image={item.artwork} ratio="2 / 3" sizes="280px" />
          )}
        </Marquee>
      )}
      <Sections>
        {sells && (isWanted || place.isOpen) && (
          <Counter title={item.kind === 'program' ? t('Tickets') : t('Buy')} onFocus={place.keep}>
            {counter}
          </Counter>
        )}
        {item.panorama && (
          <Section title={t('Look around')}>
            <Panorama image={item.panorama} label={item.title} height="clamp(260px, 42vw, 560px)" />
          </Section>
        )}
        {contents && (
          <Section title={isVenue ? t('Events here') : t('Videos')}>
            <TileGrid
              {...contents}
              shape={isVenue ? 'poster' : 'wide'}
              viewerStates={viewerStates}
              empty={
                <EmptyState
                  title={isVenue ? t('Nothing is booked here yet') : t('No videos yet')}
                  message={t('Look in again soon.')}
                />
              }
            />
          </Section>
        )}
        <Shelf title={t('More like this')} items={related} viewerStates={viewerStates} />
        {comments && <Discussion>{comments}</Discussion>}
      </Sections>
    </>
  );
}
