import type { Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { mayHost, type HostedEvent } from '@houselights/contracts/live';
import { playPath } from '@houselights/contracts/paths';
import { createAction, createSlice } from '@reduxjs/toolkit';
import { put, takeLeading, type SagaGenerator } from 'typed-redux-saga';
import { failureOf, type CallFailed } from '../../runtime/http';
import { modalsFeature, openModal } from '../../runtime/modals';
import { navigate } from '../../runtime/navigation';
import { requireAccount, sessionFeature, userChanged } from '../../accounts/session';
import { defineFeature, request, service } from '../../runtime/store';
import { toastsFeature, toastShown } from '../../runtime/toasts';

export const goLivePressed = createAction('goLive/pressed');

/** The user's own date, time and zone abbreviation, with the IANA zone beside it. */
function localTime(nowMs: number): Record<'date' | 'time' | 'timezone' | 'ianaTimezone', string> {
  const digits = '2-digit';
  // The API reads these, so they are the same in every language.
  const format = new Intl.DateTimeFormat('en-US', {
    year: 'numeric',
    month: digits,
    day: digits,
    hour: digits,
    minute: digits,
    hourCycle: 'h23',
    timeZoneName: 'short',
  });
  const {
    year,
    month,
    day,
    hour,
    minute,
    timeZoneName = '',
  } = Object.fromEntries(format.formatToParts(nowMs).map(({ type, value }) => [type, value]));
  return {
    date: `${month}/${day}/${year}`,
    time: `${hour}:${minute}`,
    timezone: timeZoneName,
    ianaTimezone: format.resolvedOptions().timeZone,
  };
}

/** Null once it is over, or gone. The page may be older than that. */
function* runningShow(id: string): SagaGenerator<HostedEvent | null> {
  try {
    const { data } = yield* request<Answer<'hostedShow'>>({ url: `/api/events/${id}` });
    return data.state === 'upcoming' || data.state === 'live' ? data : null;
  } catch (error) {
    if ((error as CallFailed).status === 404) return null;
    throw error;
  }
}

function* stop(id: string): Generator {
  const show = yield* runningShow(id);
  if (show) {
    const { values, state, ticketsSold, shortOfMinutes } = show;
    const props = { title: values.title, state, ticketsSold, shortOfMinutes };
    if ((yield* openModal({ kind: 'stopLive', props })) !== 'success') return;
    yield* request({ method: 'POST', url: `/event/${id}/stop/` });
  }
  yield* put(userChanged({ instantLiveId: null }));
  yield* put(
    show
      ? toastShown('success', t('Your live stream has ended.'))
      : toastShown('info', t('Your live stream had already ended.')),
  );
}

function* start(nowMs: number): Generator {
  const { _id } = yield* request<Answer<'showCreated'>>({
    method: 'POST',
    url: '/event/create',
    data: { isInstant: true, ...localTime(nowMs) },
  });
  yield* put(userChanged({ instantLiveId: _id }));
  yield* navigate(playPath({ kind: 'program', _id }));
}

function* goLive(): Generator {
  const user = yield* requireAccount();
  if (!user) return;
  const nowMs = (yield* service('clock')).now();
  try {
    // Before the plan is looked at: one that has lapsed must not keep a stream from being stopped.
    if (user.instantLiveId) yield* stop(user.instantLiveId);
    else if (mayHost(user, nowMs, yield* service('site'))) yield* start(nowMs);
    else yield* openModal({ kind: 'needSubscribe' });
  } catch (error) {
    const { message } = failureOf(error);
    if ((error as CallFailed).reason === 'planNeeded') yield* openModal({ kind: 'needSubscribe' });
    else yield* put(toastShown('error', message));
  }
}

export const goLiveFeature = defineFeature({
  slice: createSlice({ name: 'goLive', initialState: null, reducers: {} }),
  needs: [sessionFeature, modalsFeature, toastsFeature],
  *saga() {
    yield* takeLeading(goLivePressed, goLive);
  },
});
