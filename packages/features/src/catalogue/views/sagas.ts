import { MAX_VIEWS_PER_CALL, type View } from '@houselights/contracts/catalogue';
import { VIEWS_BATCH_THRESHOLD } from '@houselights/contracts/constants';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { put, select, takeLeading } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { navigated } from '../../runtime/navigation';
import { sessionFeature } from '../../accounts/session';
import { channelOf, defineFeature, randomId, request, service } from '../../runtime/store';

const slice = createSlice({
  name: 'views',
  initialState: [] as View[],
  reducers: {
    itemViewed: {
      prepare: (itemId: string) => ({ payload: { id: randomId(), itemId } }),
      reducer: (views, { payload }: PayloadAction<View>) =>
        [...views, payload].slice(-MAX_VIEWS_PER_CALL),
    },
    viewsSent: (views, { payload }: PayloadAction<View[]>) =>
      views.filter(({ id }) => !payload.some((sent) => sent.id === id)),
  },
});

export const { itemViewed } = slice.actions;

function* sendMoreThan(threshold: number): Generator {
  const views = yield* select(viewsFeature.select);
  if (views.length <= threshold || !(yield* select(sessionFeature.select)).user) return;
  try {
    yield* request({
      method: 'POST',
      url: '/api/content/views',
      data: { views },
      headerMode: 'x-auth-token',
      keepalive: true,
    });
    yield* put(slice.actions.viewsSent(views));
  } catch (error) {
    // They stay queued, with their ids, so the server counts them once however often they are sent.
    failureOf(error);
  }
}

export const viewsFeature = defineFeature({
  slice,
  needs: [sessionFeature],
  *saga(): Generator {
    yield* takeLeading(navigated, () => sendMoreThan(VIEWS_BATCH_THRESHOLD));
    yield* takeLeading(channelOf(yield* service('onPageHidden')), () => sendMoreThan(0));
  },
});
