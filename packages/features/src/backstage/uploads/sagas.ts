import { t, voice } from '@houselights/contracts/i18n';
import type { Projection } from '@houselights/contracts/media';
import type { Action } from 'redux';
import {
  call,
  delay,
  fork,
  put,
  race,
  select,
  take,
  takeEvery,
  type SagaGenerator,
} from 'typed-redux-saga';
import { CallFailed, failureOf, tokenHeaders } from '../../runtime/http';
import { resourcesChanged } from '../../runtime/resources';
import { currentUser } from '../../accounts/session';
import { channelOf, defineFeature, request, service } from '../../runtime/store';
import { toastShown, toastsFeature } from '../../runtime/toasts';
import {
  filesChosen,
  uploadBegan,
  uploadCancelled,
  uploadEnded,
  uploadMoved,
  uploadPaused,
  uploadResumed,
  uploadsSlice,
} from './slice';
import { tusUploader, type UploadEvent } from './uploader';

/** The waits between attempts that get nowhere. After the last, the user is asked to resume. */
export const RETRY_DELAYS_MS = [0, 1000, 3000, 10_000, 20_000, 30_000, 60_000, 60_000];
const MAX_TITLE_LENGTH = 100;

interface Job {
  /** Also where its address is stored, so that the same file resumes after a reload. */
  id: string;
  file: File;
  projection: Projection;
  /** The furthest that it has got. */
  sentBytes: number;
}

const isText = (value: unknown): value is string => typeof value === 'string';

function titleOf({ name }: File): string {
  const words = name
    .replace(/\.\w{2,5}$/, '')
    .replace(/[_\s\p{Cc}]+/gu, ' ')
    .trim();
  return [...words].slice(0, MAX_TITLE_LENGTH).join('') || t('Untitled');
}

function* attempt(job: Job): SagaGenerator<void> {
  const { id, file, projection } = job;
  const [local, session, site, uploader = tusUploader] = [
    yield* service('local'),
    yield* service('session'),
    yield* service('site'),
    yield* service('uploader'),
  ];
  const headers = (): Record<string, string> => ({
    'Accept-Language': voice().language,
    ...tokenHeaders(site.headerMode, session.accessToken() ?? ''),
  });
  let url = local.read(id, isText);
  const events = channelOf<UploadEvent>((report) => uploader({ file, url, headers }, report));
  try {
    for (;;) {
      const { event } = yield* take(events);
      if (event.kind === 'done') break;
      if (event.kind === 'failed') throw event.error;
      if (event.kind === 'created') local.write(id, (url = event.url));
      else {
        job.sentBytes = Math.max(job.sentBytes, event.sentBytes);
        yield* put(uploadMoved({ id, status: 'sending', sentBytes: event.sentBytes }));
      }
    }
  } finally {
    events.close();
  }
  // Safe to send twice, so it needs no second upload when only its answer is lost.
  const data = { uploadId: url?.split('/').at(-1), title: titleOf(file), projection };
  for (const waitMs of [...RETRY_DELAYS_MS, null]) {
    try {
      return void (yield* request({ method: 'POST', url: '/api/videos', data }));
    } catch (error) {
      if (waitMs === null || !isPassing(error)) throw error;
      yield* delay(waitMs);
    }
  }
}

/** The network, the server's trouble, an expired token or a lock that an earlier request holds. */
function isPassing(error: unknown): boolean {
  return (
    error instanceof CallFailed &&
    (error.status === 0 || error.status >= 500 || [401, 423].includes(error.status))
  );
}

/** Gives null once the video is made, or else why not. */
function* persist(job: Job): SagaGenerator<string | null> {
  const local = yield* service('local');
  for (let failures = 0, renew = false; ; failures += 1) {
    const before = job.sentBytes;
    try {
      // Any call of the app's own client renews an expired token.
      if (renew) yield* request({ url: '/api/user/me' });
      yield* attempt(job);
      return null;
    } catch (error) {
      const { message } = failureOf(error);
      const { status } = error as CallFailed;
      const begun = local.read(job.id, isText) !== undefined;
      // It has lapsed on the server, and must start over.
      if (status === 404 || status === 410) local.remove(job.id);
      if (job.sentBytes > before) failures = 0;
      const waitMs = RETRY_DELAYS_MS[failures];
      const worthRetrying = begun
        ? isPassing(error) || [404, 409, 410].includes(status)
        : isPassing(error) && status !== 503;
      if (waitMs === undefined || !worthRetrying) return message;
      renew = status === 401;
      yield* put(uploadMoved({ id: job.id, status: 'reconnecting' }));
      yield* delay(waitMs);
    }
  }
}

const about = (id: string, creator: typeof uploadPaused) => (action: Action) =>
  creator.match(action) && action.payload === id;

function* untilMade(job: Job): SagaGenerator<true> {
  const { id } = job;
  for (;;) {
    const { paused, failure } = yield* race({
      paused: take(about(id, uploadPaused)),
      failure: call(persist, job),
    });
    if (!paused && !failure) return true;
    yield* put(uploadMoved({ id, status: paused ? 'paused' : 'failed', failure: failure ?? null }));
    yield* take(about(id, uploadResumed));
    yield* put(uploadMoved({ id, status: 'sending', failure: null }));
  }
}

function* upload(file: File, projection: Projection): Generator {
  const id = ['upload', (yield* currentUser())?.id, file.name, file.size, file.lastModified].join(
    ':',
  );
  if ((yield* select(uploadsFeature.select)).some((other) => other.id === id))
    return yield* put(uploadResumed(id));
  yield* put(uploadBegan({ id, name: file.name, sizeBytes: file.size }));
  const { made } = yield* race({
    cancelled: take(about(id, uploadCancelled)),
    made: call(untilMade, { id, file, projection, sentBytes: 0 }),
  });

  const local = yield* service('local');
  const url = local.read(id, isText);
  local.remove(id);
  yield* put(uploadEnded(id));
  if (made) {
    yield* put(toastShown('success', t('{name} is uploaded, as a draft.', { name: file.name })));
    for (const list of ['/api/studio/items', '/api/admin/items'])
      yield* put(resourcesChanged(list));
  } else if (url) {
    try {
      yield* request({ method: 'DELETE', url, headers: { 'Tus-Resumable': '1.0.0' } });
    } catch (error) {
      // The server sweeps away what is left.
      failureOf(error);
    }
  }
  return undefined;
}

export const uploadsFeature = defineFeature({
  slice: uploadsSlice,
  needs: [toastsFeature],
  *saga(): Generator {
    yield* takeEvery(filesChosen, function* ({ payload: { files, projection } }) {
      for (const file of files) yield* fork(upload, file, projection);
    });
  },
});
