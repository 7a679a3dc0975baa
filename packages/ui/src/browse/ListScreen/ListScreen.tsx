import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { SHAPES } from '../../catalogue/Tile/facts';
import { Button, EmptyState, Page } from '../../primitives';
import { TileGrid, type FeedProps } from '../TileGrid/TileGrid';

const LISTS = {
  program: {
    title: 'Live',
    lead: 'On air now, coming up, and the nights you missed.',
    none: 'No shows are scheduled',
  },
  channel: {
    title: 'Channels',
    lead: 'Series and collections to settle into.',
    none: 'No channels yet',
  },
  star: {
    title: 'Stars',
    lead: 'The people on stage. Follow them to keep up.',
    none: 'No stars yet',
  },
  blog: { title: 'Blog', lead: 'Stories from both sides of the curtain.', none: 'No articles yet' },
  venue: { title: 'Venues', lead: 'Look around the room before the show.', none: 'No venues yet' },
  clothes: {
    title: 'Clothes',
    lead: 'From the merch table, for you and your wardrobe.',
    none: 'The rail is empty',
  },
};

export interface ListScreenProps extends FeedProps {
  /** Which list: `program` is `/live`, and the others are `/channel`, `/stars`, `/blog`, `/venues` and `/clothes`. */
  kind: keyof typeof LISTS;
}

/** Every item of one kind, loading as the viewer scrolls. Videos have ExploreScreen. */
export function ListScreen({ kind, ...feed }: ListScreenProps): ReactNode {
  const { title, lead, none } = LISTS[kind];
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
