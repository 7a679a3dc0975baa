import type { Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { playPath } from '@houselights/contracts/paths';
import type { EventValues } from '@houselights/contracts/schemas/hosting';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { put, select, takeLatest, takeLeading, type SagaGenerator } from 'typed-redux-saga';
import { formsFeature, submitForm } from '../../runtime/forms';
import { failureOf } from '../../runtime/http';
import { navigate, pageLeft } from '../../runtime/navigation';
import { resourcesChanged, resourcesFeature } from '../../runtime/resources';
import { draftDropped, draftsFeature } from '../../accounts/drafts';
import { currentUser, refreshUser } from '../../accounts/session';
import { defineFeature, request, service } from '../../runtime/store';
import { toastsFeature, toastShown } from '../../runtime/toasts';

export const eventAddress = (id: string): string => `/api/events/${id}`;
export const draftName = (id?: string): string => `event ${id ?? 'new'}`;

const slice = createSlice({
  name: 'hosting',
  /** The poster of an event that does not exist yet. */
  initialState: { poster: null as Blob | null },
  reducers: { posterKept: (_, { payload }: PayloadAction<Blob>) => ({ poster: payload }) },
  extraReducers: (builder) => builder.addCase(pageLeft, () => ({ poster: null })),
});

export const showSubmitted = createAction<{
  id?: string;
  values: EventValues;
  startedFrom?: object;
}>('hosting/showSubmitted');
export const posterChosen = createAction<{ id?: string; file: Blob }>('hosting/posterChosen');
export const cancellationConfirmed = createAction<string>('hosting/cancellationConfirmed');

const uploadPoster = (id: string, data: Blob): SagaGenerator<Answer<'hostedShow'>> =>
  request({ method: 'PUT', url: `${eventAddress(id)}/artwork`, data });

function* create(values: EventValues): Generator {
  const { poster } = yield* select(hostingFeature.select);
  const { _id } = yield* request<Answer<'showCreated'>>({
    method: 'POST',
    url: '/event/create',
    data: { ...values, isInstant: false },
  });
  yield* put(draftDropped(draftName()));
  const waits =
    (yield* service('site')).hosting?.approval && (yield* currentUser())?.role !== 'admin';
  try {
    if (poster) yield* uploadPoster(_id, poster);
    yield* put(
      toastShown(
        'success',
        waits ? t('Your event is waiting for approval.') : t('Your event is announced.'),
      ),
    );
  } catch (error) {
    const { message } = failureOf(error);
    yield* put(
      toastShown(
        'error',
        waits
          ? t('Your event is waiting for approval, but without its poster. {message}', { message })
          : t('Your event is announced, but without its poster. {message}', { message }),
      ),
    );
  }
  yield* navigate(playPath({ kind: 'program', _id }));
}

function* save(id: string, values: EventValues, startedFrom?: object): Generator {
  yield* request({ method: 'PUT', url: eventAddress(id), data: { ...values, startedFrom } });
  yield* put(draftDropped(draftName(id)));
  yield* put(resourcesChanged(eventAddress(id)));
  return t('Your changes are saved.');
}

function* choosePoster(id: string | undefined, file: Blob): Generator {
  if (!id) return yield* put(slice.actions.posterKept(file));
  yield* uploadPoster(id, file);
  return yield* put(resourcesChanged(eventAddress(id)));
}

function* cancel({ payload: id }: PayloadAction<string>): Generator {
  try {
    yield* request({ method: 'POST', url: `${eventAddress(id)}/cancel` });
  } catch (error) {
    return yield* put(toastShown('error', failureOf(error).message));
  }
  yield* put(toastShown('success', t('The event is cancelled.')));
  yield* navigate('/my-faves/events');
  return yield* refreshUser();
}

export const hostingFeature = defineFeature({
  slice,
  needs: [draftsFeature, formsFeature, resourcesFeature, toastsFeature],
  *saga(): Generator {
    yield* takeLeading(showSubmitted, ({ payload: { id, values, startedFrom } }) =>
      submitForm('event', () => (id ? save(id, values, startedFrom) : create(values))),
    );
    yield* takeLatest(posterChosen, ({ payload: { id, file } }) =>
      submitForm('poster', () => choosePoster(id, file)),
    );
    yield* takeLeading(cancellationConfirmed, cancel);
  },
});
