import type { Loadable } from '@houselights/contracts/api';
import type { Detailed, Item, Star } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { Shelf } from '../../catalogue';
import { Eyebrow } from '../../catalogue/Marquee/Eyebrow';
import { Billing, Marquee, MarqueeSkeleton, titleVariant } from '../../catalogue/Marquee/Marquee';
import { Sections } from '../../catalogue/Shelf/Shelf';
import {
  Button,
  EmptyState,
  FailedState,
  Heading,
  Page,
  Picture,
  Stack,
  Tabs,
  Text,
} from '../../primitives';
import { translucent, up, vars } from '../../theme';
import { Facts } from '../DetailsScreen/Facts';
import { Section } from '../DetailsScreen/Section';
import { Gallery } from '../Gallery/Gallery';
import { ItemActions, type ItemViewerProps } from '../ItemActions/ItemActions';
import { Prose } from '../Prose/Prose';
import { TileGrid, type FeedProps } from '../TileGrid/TileGrid';

export const STAR_TABS = ['videos', 'bio', 'gallery', 'posts'] as const;
export type StarTab = (typeof STAR_TABS)[number];

const tabLabels = (): Record<StarTab, string> => ({
  videos: t('Videos'),
  bio: t('Bio'),
  gallery: t('Gallery'),
  posts: t('Posts'),
});

const Top = styled('div')({
  display: 'grid',
  gap: 20,
  [up.md]: { gridTemplateColumns: 'auto minmax(0, 1fr)', alignItems: 'center', gap: 40 },
  '& > span': {
    width: 112,
    borderRadius: '50%',
    boxShadow: `0 0 0 4px ${translucent(vars.color.text, 20)}`,
    [up.md]: { width: 220 },
  },
});

export interface StarScreenProps extends ItemViewerProps, Omit<FeedProps, 'onToggleFavorite'> {
  /** The star, with the bio and the gallery. `feed` holds the open tab's videos or posts. */
  star: Loadable<Detailed<Star>>;
  /** The open tab. */
  tab: StarTab;
  /** A tab's address. By default `/<urlId>`, and `/<urlId>?tab=bio` and so on. */
  tabHref?: (tab: StarTab) => string;
  /** The star's programs, on a shelf under the videos. */
  shows?: readonly Item[];
  /** Called by "Try again". */
  onRetry?: () => void;
}

/** A star's page, at `/<urlId>`: videos, bio, gallery and posts. */
export function StarScreen({
  star: loadable,
  tab,
  tabHref,
  shows = [],
  viewer,
  onToggleFavorite,
  onReport,
  onRetry,
  ...feed
}: StarScreenProps): ReactNode {
  if (loadable.status === 'loading') return <MarqueeSkeleton size="short" />;
  if (loadable.status === 'failed')
    return (
      <Page>
        <FailedState level={1} message={loadable.message} onRetry={onRetry} />
      </Page>
    );
  const star = loadable.data;
  const tabs = STAR_TABS.map((id) => ({
    id,
    label: tabLabels()[id],
    href: tabHref?.(id) ?? `/${star.urlId}${id === 'videos' ? '' : `?tab=${id}`}`,
  }));
  const none = (
    <EmptyState
      title={
        tab === 'bio' ? t('No bio yet') : tab === 'posts' ? t('No posts yet') : t('No videos yet')
      }
      message={t('Follow {star} to keep up.', { star: star.title })}
    />
  );
  return (
    <>
      <Marquee image={star.backdrop} size="short">
        <Top>
          <Picture
            image={star.artwork}
            ratio="1"
            sizes="(min-width: 768px) 220px, 112px"
            priority
          />
          <Billing style={{ gap: 12 }}>
            <Eyebrow item={star} />
            <Heading level={1} dir="auto" variant={titleVariant(star.title)}>
              {star.title}
            </Heading>
            <Text variant="lead" dir="auto">
              {star.description}
            </Text>
            <Stack direction="row" gap={3} wrap>
              <ItemActions
                item={star}
                viewer={viewer}
                onToggleFavorite={onToggleFavorite}
                onReport={onReport}
              />
              <Button variant="secondary" icon={<HandHeart />} href={`/donation?to=${star._id}`}>
                {t('Donate')}
              </Button>
              <Facts item={star} />
            </Stack>
          </Billing>
        </Top>
      </Marquee>
      <Sections style={{ paddingTop: 8 }}>
        <Section>
          <Tabs label={star.title} tabs={tabs} value={tab}>
            {tab === 'bio' ? (
              star.body ? (
                <Prose markdown={star.body} />
              ) : (
                none
              )
            ) : tab === 'gallery' ? (
              <Gallery pictures={star.gallery} />
            ) : (
              <TileGrid {...feed} empty={none} priority={false} />
            )}
          </Tabs>
        </Section>
        {tab === 'videos' && (
          <Shelf
            title={t('Shows', { context: 'noun' })}
            items={shows}
            viewerStates={feed.viewerStates}
          />
        )}
      </Sections>
    </>
  );
}
