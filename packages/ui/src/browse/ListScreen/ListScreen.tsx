import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { SHAPES } from '../../catalogue/Tile/facts';
import { Button, EmptyState, Page } from '../../primitives';
import { TileGrid, type FeedProps } from '../TileGrid/TileGrid';

const describeLists = () => ({
  program: {
    title: t('Live', { context: 'list of shows' }),
    lead: t('On air now, coming up, and the nights you missed.'),
    none: t('No shows are scheduled'),
  },
  channel: {
    title: t('Channels'),
    lead: t('Series and collections to settle into.'),
    none: t('No channels yet'),
  },
  star: {
    title: t('Stars'),
    lead: t('The people on stage. Follow them to keep up.'),
    none: t('No stars yet'),
  },
  blog: {
    title: t('Blog'),
    lead: t('Stories from both sides of the curtain.'),
    none: t('No articles yet'),
  },
  venue: {
    title: t('Venues'),
    lead: t('Look around the room before the show.'),
    none: t('No venues yet'),
  },
  clothes: {
    title: t('Clothes'),
    lead: t('From the merch table, for you and your wardrobe.'),
    none: t('The rail is empty'),
  },
});

export interface ListScreenProps extends FeedProps {
  /** Which list: `program` is `/live`, and the others are `/channel`, `/stars`, `/blog`, `/venues` and `/clothes`. */
  kind: keyof ReturnType<typeof describeLists>;
}

/** Every item of one kind, loading as the viewer scrolls. Videos have ExploreScreen. */
export function ListScreen({ kind, ...feed }: ListScreenProps): ReactNode {
  const { title, lead, none } = describeLists()[kind];
  return (
    <Page title={title} lead={lead}>
      <TileGrid
        {...feed}
        shape={SHAPES[kind]}
        empty={
          <EmptyState
            level={2}
            title={none}
            message={t('There is more to watch in the meantime.')}
            action={<Button href="/discover">{t('Explore videos')}</Button>}
          />
        }
      />
    </Page>
  );
}
