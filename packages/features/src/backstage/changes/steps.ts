import { put } from 'typed-redux-saga';
import type { Call } from '../../runtime/http';
import { navigate } from '../../runtime/navigation';
import { resourcesChanged } from '../../runtime/resources';
import { request, service } from '../../runtime/store';
import { toastShown } from '../../runtime/toasts';

/** Reads again whatever the studio or the console is showing. */
export function* readAgain(): Generator {
  for (const prefix of ['/api/studio', '/api/admin', '/api/application'])
    yield* put(resourcesChanged(prefix));
}

/** Ends a change that succeeded: says so, if the page would not make it plain, and shows the result. */
export function* announce(message?: string): Generator {
  if (message) yield* put(toastShown('success', message));
  yield* readAgain();
}

const UNSAID = 'unsaidNews';

/** Ends a change to what the app was started with: it starts again, and says `message` then. */
export function* reloadAndAnnounce(message?: string): Generator {
  if (message) (yield* service('tabStorage')).write(UNSAID, message);
  (yield* service('navigation')).load();
}

export function* announceAfterReload(): Generator {
  const storage = yield* service('tabStorage');
  const message = storage.read(UNSAID, (value) => typeof value === 'string');
  if (!message) return;
  storage.remove(UNSAID);
  yield* put(toastShown('success', message));
}

/** Ends a change by going to the address that it gives, unless its page was left meanwhile. */
export function* goOnAfter(change: () => Generator<unknown, string>, message?: string): Generator {
  const navigation = yield* service('navigation');
  const from = navigation.current();
  const to = yield* change();
  if (message) yield* put(toastShown('success', message));
  yield* navigation.current() === from ? navigate(to) : readAgain();
}

/** What a form saves over something stored. */
export interface Edit<Values> {
  values: Values;
  /** What the form opened with, so that the server keeps what others have changed since. */
  startedFrom?: object;
}

export const saveEdit = (url: string, { values, startedFrom }: Edit<object>): Generator =>
  request({ method: 'PUT', url, data: { ...values, startedFrom } });

/** Sends a file as the whole body. */
export function fileCall(method: 'PUT' | 'POST', url: string, data: Blob): Call {
  return { method, url, data, headers: { 'Content-Type': 'application/octet-stream' } };
}
