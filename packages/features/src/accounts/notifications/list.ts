import type { Answer } from '@houselights/contracts/answers';
import type { Feed, Instant } from '@houselights/contracts/api';
import type { NotificationEntry } from '@houselights/contracts/notifications';
import { createAction, createSlice } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { delay, put, race, take, takeLatest } from 'typed-redux-saga';
import { useFeed } from '../../runtime/feeds';
import { failureOf } from '../../runtime/http';
import { pageLeft } from '../../runtime/navigation';
import { resourcesChanged, resourcesFeature, useResource } from '../../runtime/resources';
import { defineFeature, request, useFeature } from '../../runtime/store';
import { useUser } from '../session';
import { usePush } from './push';

export const UNREAD_CHECK_INTERVAL_MS = 120_000;
const UNREAD = '/api/notifications/unread';

const listSeen = createAction<Instant>('notifications/listSeen');

/** Only as far as the newest that was shown: one that came since is still unread. */
function* markRead({ payload: upTo }: ReturnType<typeof listSeen>): Generator {
  try {
    yield* request({ method: 'POST', url: '/api/notifications/read', data: { upTo } });
  } catch (error) {
    failureOf(error);
  }
  yield* put(resourcesChanged(UNREAD));
}

const notificationsFeature = defineFeature({
  slice: createSlice({ name: 'notifications', initialState: null, reducers: {} }),
  needs: [resourcesFeature],
  *saga() {
    yield* takeLatest(listSeen, markRead);
    for (;;) {
      yield* race([take(pageLeft), delay(UNREAD_CHECK_INTERVAL_MS)]);
      yield* put(resourcesChanged(UNREAD));
    }
  },
});

/** The count for the header, checked on each navigation and every two minutes. It also keeps push alive. */
export function useBell(): { unread: number } {
  useFeature(notificationsFeature);
  usePush();
  const { loadable } = useResource<Answer<'unreadNotifications'>>(UNREAD);
  return { unread: loadable.status === 'ready' ? loadable.data.count : 0 };
}

/** Seeing the list marks it as read. What was unread stays marked on this visit. */
export function useNotifications(): {
  feed: Feed<NotificationEntry>;
  onLoadMore(): void;
  guest: boolean;
} {
  const [, send] = useFeature(notificationsFeature);
  const { feed, onLoadMore } = useFeed<Answer<'notificationFeed'>>('/api/notifications/feed');
  const upTo = feed.status === 'ready' ? feed.items[0]?.at : undefined;
  useEffect(() => {
    if (upTo) send(listSeen(upTo));
  }, [send, upTo]);
  return { feed, onLoadMore, guest: Boolean(useUser()?.guest) };
}
