import type { Loadable } from '@houselights/contracts/api';
import type { Home, Item } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Button, EmptyState, FailedState, Page, VisuallyHidden } from '../../primitives';
import { useSite } from '../../theme';
import { Hero } from '../Hero/Hero';
import { MarqueeSkeleton } from '../Marquee/Marquee';
import { Sections, Shelf, ShelfSkeleton } from '../Shelf/Shelf';
import type { ViewerStates } from '../Tile/facts';

export interface HomeScreenProps {
  /** The hero and the shelves. */
  home: Loadable<Home>;
  /** The viewer's state for each item, by id. */
  viewerStates?: ViewerStates;
  /** Gives each tile a heart. */
  onToggleFavorite?: (item: Item) => void;
  /** Called by "Try again". */
  onRetry?: () => void;
  /** On an empty site, leads to the console's checklist. */
  isAdmin?: boolean;
}

/** The front page, at `/`: a hero, then shelves. */
export function HomeScreen({
  home,
  viewerStates,
  onToggleFavorite,
  onRetry,
  isAdmin,
}: HomeScreenProps): ReactNode {
  const { name } = useSite();
  if (home.status === 'failed')
    return (
      <Page>
        <FailedState level={1} message={home.message} onRetry={onRetry} />
      </Page>
    );
  if (home.status === 'loading') {
    return (
      <>
        <MarqueeSkeleton />
        <Sections>
          <ShelfSkeleton shape="poster" />
        </Sections>
      </>
    );
  }
  const { hero, shelves } = home.data;
  if (hero.length === 0 && shelves.every(({ items }) => items.length === 0)) {
    return (
      <Page>
        <EmptyState
          level={1}
          title={t('The stage is set')}
          message={t('Nothing has been published yet. Yours could be the first show.')}
          action={
            isAdmin ? (
              <Button href="/admin/checklist">{t('Set up your site')}</Button>
            ) : (
              <Button href="/join">{t('Join as an artist')}</Button>
            )
          }
        />
      </Page>
    );
  }
  return (
    <>
      <VisuallyHidden as="h1">{name}</VisuallyHidden>
      <Hero items={hero} viewerStates={viewerStates} />
      <Sections>
        {shelves.map(({ id, ...shelf }) => (
          <Shelf
            key={id}
            {...shelf}
            viewerStates={viewerStates}
            onToggleFavorite={onToggleFavorite}
          />
        ))}
      </Sections>
    </>
  );
}
