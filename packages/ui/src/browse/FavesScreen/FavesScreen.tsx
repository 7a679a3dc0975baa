import { FAVES_TABS, type FavesTab } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import {
  Heart,
  History,
  MessageSquareText,
  Sparkles,
  Star,
  Ticket,
  TvMinimalPlay,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState, Page, Tabs } from '../../primitives';
import { TileGrid, type FeedProps } from '../TileGrid/TileGrid';

const TABS = {
  favorites: {
    label: 'Favorites',
    Icon: Heart,
    none: 'No favorites yet',
    why: 'Press the heart on anything you want to find again.',
    next: ['Explore videos', '/discover'],
  },
  watched: {
    label: 'Watched',
    Icon: History,
    none: 'Nothing watched yet',
    why: 'What you start appears here, ready to resume.',
    next: ['Explore videos', '/discover'],
  },
  recommended: {
    label: 'Recommended',
    Icon: Sparkles,
    none: 'Nothing to suggest yet',
    why: 'Tell us what you like, or watch something.',
    next: ['Choose interests', '/user-interests'],
  },
  artists: {
    label: 'My Stars',
    Icon: Star,
    none: 'You follow no stars yet',
    why: 'Follow a star to keep their shows and posts close.',
    next: ['Meet the stars', '/stars'],
  },
  events: {
    label: 'Events',
    Icon: Ticket,
    none: 'No events yet',
    why: 'Your tickets, reminders and own shows gather here.',
    next: ['See what’s on', '/live'],
  },
  channels: {
    label: 'Channels',
    Icon: TvMinimalPlay,
    none: 'You follow no channels yet',
    why: 'Channels that you follow or buy are kept here.',
    next: ['Browse channels', '/channel'],
  },
  posts: {
    label: 'Posts',
    Icon: MessageSquareText,
    none: 'No posts yet',
    why: 'Posts appear here as you follow stars and save what they write.',
    next: ['Meet the stars', '/stars'],
  },
} as const;

const LINKS = FAVES_TABS.map((id) => ({ id, label: TABS[id].label, href: `/my-faves/${id}` }));

export interface FavesScreenProps extends FeedProps {
  /** The open tab. Each is a link to `/my-faves/<tab>`. */
  tab: FavesTab;
}

/** Everything that the signed-in viewer likes, follows, has watched or holds a ticket for. */
export function FavesScreen({ tab, ...feed }: FavesScreenProps): ReactNode {
  const {
    Icon,
    none,
    why,
    next: [label, href],
  } = TABS[tab];
  return (
    <Page title={t('My Faves')}>
      <Tabs label={t('My Faves')} tabs={LINKS} value={tab}>
        <TileGrid
          {...feed}
          shape={tab === 'artists' ? 'round' : tab === 'events' ? 'poster' : 'wide'}
          empty={
            <EmptyState
              level={2}
              icon={<Icon />}
              title={none}
              message={why}
              action={<Button href={href}>{label}</Button>}
            />
          }
        />
      </Tabs>
    </Page>
  );
}
