import type { Feed } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import {
  NOTIFICATION_CHOICES_PATH,
  type NotificationEntry,
} from '@houselights/contracts/notifications';
import { Bell, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Button,
  EmptyState,
  FailedState,
  Page,
  Skeleton,
  Stack,
  VisuallyHidden,
} from '../../primitives';
import { NotificationRow } from './NotificationRow';

export interface NotificationsScreenProps {
  /** The notifications so far, newest first. */
  feed: Feed<NotificationEntry>;
  /** Fetches the next page, or the one that failed. */
  onLoadMore: () => void;
  /** A guest has no account in which to choose what they hear of. */
  guest?: boolean;
}

/** What the stars whom the user follows have done lately. */
export function NotificationsScreen({
  feed,
  onLoadMore,
  guest,
}: NotificationsScreenProps): ReactNode {
  const { items, total, status } = feed;
  const settings = (
    <Button variant="secondary" icon={<SlidersHorizontal />} href={NOTIFICATION_CHOICES_PATH}>
      {t('Settings')}
    </Button>
  );
  return (
    <Page width="prose" title={t('Notifications')} actions={!guest && settings}>
      <Stack gap={2}>
        {items.length > 0 && (
          <Stack as="ul" gap={2} style={{ margin: 0, padding: 0, listStyle: 'none' }}>
            {items.map((entry) => (
              <li key={entry._id}>
                <NotificationRow entry={entry} />
              </li>
            ))}
          </Stack>
        )}
        {status === 'loading' &&
          items.length === 0 &&
          [0, 1, 2].map((row) => <Skeleton key={row} shape="block" height={100} />)}
        <VisuallyHidden role="status">{status === 'loading' && t('Loading')}</VisuallyHidden>
        {status === 'failed' && (
          <FailedState
            title={items.length > 0 ? t('The rest didn’t load') : undefined}
            onRetry={onLoadMore}
          />
        )}
        {status === 'ready' && items.length === 0 && (
          <EmptyState
            icon={<Bell />}
            title={t('No news yet')}
            message={t('Follow a star to hear when they announce a show, go live or publish.')}
            action={<Button href="/stars">{t('Find stars to follow')}</Button>}
          />
        )}
        {status !== 'failed' && items.length > 0 && items.length < total && (
          <Button variant="secondary" busy={status === 'loading'} onClick={() => onLoadMore()}>
            {t('Show more')}
          </Button>
        )}
      </Stack>
    </Page>
  );
}
