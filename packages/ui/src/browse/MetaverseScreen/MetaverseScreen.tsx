import type { Loadable } from '@houselights/contracts/api';
import type { Detailed, Item, Venue } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { itemPath } from '@houselights/contracts/paths';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Shelf, type ViewerStates } from '../../catalogue';
import { MainAction } from '../../catalogue/Marquee/MainAction';
import { Billing, titleVariant } from '../../catalogue/Marquee/Marquee';
import { Sections } from '../../catalogue/Shelf/Shelf';
import { Panorama } from '../../player';
import {
  Button,
  EmptyState,
  FailedState,
  Heading,
  Logo,
  Picture,
  Skeleton,
  Stack,
  Text,
} from '../../primitives';
import { LanguageSlot } from '../../shell/LanguagePicker/LanguageSlot';
import { GUTTER, translucent, vars } from '../../theme';

const HEIGHT = 'clamp(360px, 72svh, 820px)';

const Top = styled(Stack)({ padding: `10px ${GUTTER}`, backgroundColor: vars.color.background });

const World = styled('div')({
  backgroundColor: vars.color.background,
  '--hl-screen-radius': '0',
  // The words overlap the view, and let a drag through to it.
  '& > [data-words]': {
    position: 'relative',
    marginTop: -200,
    padding: `96px ${GUTTER} 40px`,
    background: `linear-gradient(transparent, ${translucent(vars.color.background, 88)} 88px, ${vars.color.background} 200px)`,
    pointerEvents: 'none',
    '& a': { pointerEvents: 'auto' },
  },
});

const Still = styled(Picture)({ height: HEIGHT });

export interface MetaverseScreenProps {
  /** The venue to stand in, or null when the catalogue has none. */
  venue: Loadable<Detailed<Venue> | null>;
  /** That venue's programs. */
  events?: readonly Item[];
  /** More venues to visit. */
  venues?: readonly Item[];
  /** The viewer's state for the venue and the other items, by id. */
  viewerStates?: ViewerStates;
  /** Called by "Try again". */
  onRetry?: () => void;
}

/** The landing page of a virtual venue, in the empty layout: `/MiamiGardensMetaverse` and `/ExploreMetaverse`. */
export function MetaverseScreen({
  venue: loadable,
  events = [],
  venues = [],
  viewerStates,
  onRetry,
}: MetaverseScreenProps): ReactNode {
  const venue = loadable.status === 'ready' ? loadable.data : undefined;
  return (
    <>
      <Top direction="row" justify="space-between" wrap data-scheme="dark">
        <Logo href="/" />
        <LanguageSlot />
        <Button variant="secondary" size="small" href="/venues">
          {t('All venues')}
        </Button>
      </Top>
      {loadable.status === 'loading' && (
        <div role="status" aria-label={t('Loading')}>
          <Skeleton shape="block" height={HEIGHT} />
        </div>
      )}
      {loadable.status === 'failed' && (
        <FailedState level={1} message={loadable.message} onRetry={onRetry} />
      )}
      {venue === null && (
        <EmptyState
          level={1}
          title={t('The doors aren’t open yet')}
          message={t('There is no virtual venue to visit so far.')}
          action={<Button href="/live">{t('See what’s live')}</Button>}
        />
      )}
      {venue && (
        <World data-scheme="dark">
          {venue.panorama ? (
            <Panorama image={venue.panorama} label={venue.title} height={HEIGHT} />
          ) : (
            <Still image={venue.backdrop ?? venue.artwork} priority />
          )}
          <div data-words>
            <Billing>
              <Text variant="overline" tone="accent">
                {t('Metaverse')} · <bdi>{venue.location}</bdi>
              </Text>
              <Heading level={1} dir="auto" variant={titleVariant(venue.title)}>
                {venue.title}
              </Heading>
              <Text variant="lead" dir="auto">
                {venue.description}
              </Text>
              <Stack direction="row" gap={3} wrap>
                <MainAction item={venue} viewer={viewerStates?.[venue._id]} />
                <Button size="large" variant="secondary" href={itemPath(venue)}>
                  {t('About this venue')}
                </Button>
              </Stack>
            </Billing>
          </div>
        </World>
      )}
      <Sections>
        <Shelf title={t('On this stage')} href="/live" items={events} viewerStates={viewerStates} />
        <Shelf
          title={t('More places to go')}
          href="/venues"
          items={venues}
          viewerStates={viewerStates}
        />
      </Sections>
    </>
  );
}
