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

const describeTabs = () =>
  ({
    favorites: {
      label: t('Favorites'),
      Icon: Heart,
      none: t('No favorites yet'),
      why: t('Press the heart on anything you want to find again.'),
      next: [t('Explore videos'), '/discover'],
    },
    watched: {
      label: t('Watched'),
      Icon: History,
      none: t('Nothing watched yet'),
      why: t('What you start appears here, ready to resume.'),
      next: [t('Explore videos'), '/discover'],
    },
    recommended: {
      label: t('Recommended'),
      Icon: Sparkles,
      none: t('Nothing to suggest yet'),
      why: t('Tell us what you like, or watch something.'),
      next: [t('Choose interests'), '/user-interests'],
    },
    artists: {
      label: t('My Stars'),
      Icon: Star,
      none: t('You follow no stars yet'),
      why: t('Follow a star to keep their shows and posts close.'),
      next: [t('Meet the stars'), '/stars'],
    },
    events: {
      label: t('Events'),
      Icon: Ticket,
      none: t('No events yet'),
      why: t('Your tickets, reminders and own shows gather here.'),
      next: [t('See what’s on'), '/live'],
    },
    channels: {
      label: t('Channels'),
      Icon: TvMinimalPlay,
      none: t('You follow no channels yet'),
      why: t('Channels that you follow or buy are kept here.'),
      next: [t('Browse channels'), '/channel'],
    },
    posts: {
      label: t('Posts'),
      Icon: MessageSquareText,
      none: t('No posts yet'),
      why: t('Posts appear here as you follow stars and save what they write.'),
      next: [t('Meet the stars'), '/stars'],
    },
  }) as const;

export interface FavesScreenProps extends FeedProps {
  /** The open tab. Each is a link to `/my-faves/<tab>`. */
  tab: FavesTab;
}

/** Everything that the signed-in viewer likes, follows, has watched or holds a ticket for. */
export function FavesScreen({ tab, ...feed }: FavesScreenProps): ReactNode {
  const tabs = describeTabs();
  const links = FAVES_TABS.map((id) => ({ id, label: tabs[id].label, href: `/my-faves/${id}` }));
  const {
    Icon,
    none,
    why,
    next: [label, href],
  } = tabs[tab];
  return (
    <Page title={t('My Faves')}>
      <Tabs label={t('My Faves')} tabs={links} value={tab}>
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
