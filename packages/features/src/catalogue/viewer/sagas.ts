import type { Answer } from '@houselights/contracts/answers';
import { MAX_PAGE_SIZE } from '@houselights/contracts/api';
import type { ViewerState } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { put, select, take, takeEvery, takeLeading, type SagaGenerator } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { openModal } from '../../runtime/modals';
import { pageLeft } from '../../runtime/navigation';
import { currentUser, sessionFeature, signedIn } from '../../accounts/session';
import { defineFeature, request, service } from '../../runtime/store';
import { toastShown } from '../../runtime/toasts';
import {
  favoriteToggled,
  itemsShown,
  reminderToggled,
  statesLoaded,
  viewerSlice,
  viewerStateChanged,
} from './slice';

function* stateOf(id: string): SagaGenerator<ViewerState | undefined> {
  return (yield* select(viewerFeature.select))[id];
}

const readStates = (ids: string[]): SagaGenerator<Answer<'viewerStates'>> =>
  request({ url: '/api/viewer', params: { ids: ids.join() } });

/** The viewer's state for one item, read now if it is not known. Undefined for a guest, or on a failure. */
export function* knownViewerState(id: string): SagaGenerator<ViewerState | undefined> {
  try {
    return (
      (yield* stateOf(id)) ??
      ((yield* currentUser()) ? (yield* readStates([id])).data[id] : undefined)
    );
  } catch (error) {
    failureOf(error);
    return undefined;
  }
}

/** After a purchase, only the server knows whether it is a rental, and what became of an earlier one. */
export function* readAccessWindow(id: string): SagaGenerator<void> {
  try {
    const accessWindow = (yield* readStates([id])).data[id]?.accessWindow;
    yield* put(viewerStateChanged({ id, accessWindow }));
  } catch (error) {
    failureOf(error);
  }
}

/** Sends the latest choice until the server has it, one call at a time, so quick taps cannot cross. */
function* saveFavorite(id: string, saved: boolean): SagaGenerator<void> {
  try {
    while ((yield* stateOf(id))?.favorite !== saved) {
      yield* request({ method: saved ? 'DELETE' : 'PUT', url: `/api/favorites/${id}` });
      saved = !saved;
    }
  } catch (error) {
    yield* put(viewerStateChanged({ id, favorite: saved }));
    yield* put(
      toastShown(
        'error',
        t('Your faves were not changed. {message}', { message: failureOf(error).message }),
      ),
    );
  }
}

/** What a guest asked for, kept through the login or sign-up that it needs. */
interface Wish {
  kind: 'favorite' | 'reminder';
  id: string;
  title: string;
  atMs: number;
}

const WISH_KEY = 'wish';
const WISH_KEPT_MS = 3_600_000;

function* userFor(
  kind: Wish['kind'],
  { _id: id, title }: { _id: string; title?: string },
): SagaGenerator<boolean> {
  if (yield* currentUser()) return true;
  if ((yield* openModal({ kind: 'needAuth' })) === 'success')
    (yield* service('local')).write(WISH_KEY, {
      kind,
      id,
      title,
      atMs: (yield* service('clock')).now(),
    });
  return false;
}

function* takeWish(): SagaGenerator<Wish | undefined> {
  const local = yield* service('local');
  const wish = local.read(
    WISH_KEY,
    (value): value is Wish => typeof (value as Wish | null)?.id === 'string',
  );
  local.remove(WISH_KEY);
  return wish && (yield* service('clock')).now() - wish.atMs < WISH_KEPT_MS ? wish : undefined;
}

function* setReminder(id: string, title: string, reminded: boolean): Generator {
  try {
    yield* request({ method: reminded ? 'PUT' : 'DELETE', url: `/api/reminders/${id}` });
    yield* put(viewerStateChanged({ id, reminded }));
    yield* openModal({
      kind: 'reminder',
      props: { change: reminded ? 'added' : 'removed', title },
    });
  } catch (error) {
    yield* put(toastShown('error', failureOf(error).message));
  }
}

function* viewerSaga(): Generator {
  /** Items read for this page, and those whose favourite was toggled on it. */
  const asked = new Set<string>();
  const toggled = new Set<string>();
  const saving = new Set<string>();

  yield* takeEvery(pageLeft, () => {
    asked.clear();
    toggled.forEach((id) => saving.has(id) || toggled.delete(id));
  });

  yield* takeEvery(itemsShown, function* ({ payload }) {
    if (!(yield* currentUser())) return;
    const fresh = [...new Set(payload)].filter((id) => !asked.has(id));
    fresh.forEach((id) => asked.add(id));
    for (let from = 0; from < fresh.length; from += MAX_PAGE_SIZE) {
      const ids = fresh.slice(from, from + MAX_PAGE_SIZE);
      try {
        const { data } = yield* readStates(ids);
        // An answer may be older than a tap.
        for (const id of toggled)
          if (data[id]) data[id].favorite = (yield* stateOf(id))?.favorite ?? false;
        yield* put(statesLoaded(data));
      } catch (error) {
        failureOf(error);
        ids.forEach((id) => asked.delete(id));
      }
    }
  });

  function* flipFavorite(id: string, before: boolean): Generator {
    toggled.add(id);
    yield* put(viewerStateChanged({ id, favorite: !before }));
    if (saving.has(id)) return;
    saving.add(id);
    yield* saveFavorite(id, before);
    saving.delete(id);
  }

  yield* takeEvery(favoriteToggled, function* ({ payload: item }) {
    if (yield* userFor('favorite', item))
      yield* flipFavorite(item._id, (yield* stateOf(item._id))?.favorite ?? false);
  });

  yield* takeLeading(reminderToggled, function* ({ payload: item }) {
    if (yield* userFor('reminder', item))
      yield* setReminder(item._id, item.title, !(yield* stateOf(item._id))?.reminded);
  });

  if (!(yield* currentUser())) yield* take(signedIn);
  const wish = yield* takeWish();
  if (wish)
    yield* wish.kind === 'favorite'
      ? flipFavorite(wish.id, false)
      : setReminder(wish.id, wish.title, true);
}

export const viewerFeature = defineFeature({
  slice: viewerSlice,
  saga: viewerSaga,
  needs: [sessionFeature],
});
