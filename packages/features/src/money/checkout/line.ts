/** The buyer's place among those who want the same item at the same moment. */
import type { Answer } from '@houselights/contracts/answers';
import { call, delay, put, race, select, take, type SagaGenerator } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { request, type RootState } from '../../runtime/store';
import { toastShown } from '../../runtime/toasts';
import type { Line } from '../attempts';
import { checkoutSlice, lineLeft, placeKnown } from './slice';

/** Those far back ask seldom, so that a crowd's asking does not slow its own line. */
const ASK_MS = { soonest: 1500, perPlace: 20, latest: 10_000 };

const placeIn = (root: RootState): number | null =>
  (root[checkoutSlice.name] as ReturnType<typeof checkoutSlice.reducer>).place;

function* keepAsking(itemId: string, key: string): SagaGenerator<void> {
  const url = `/api/items/${encodeURIComponent(itemId)}/line`;
  for (;;) {
    const farMs = ((yield* select(placeIn)) ?? 0) * ASK_MS.perPlace;
    yield* delay(Math.min(Math.max(farMs, ASK_MS.soonest), ASK_MS.latest));
    try {
      const { data } = yield* request<Answer<'placeInLine'>>({ url, params: { key } });
      yield* put(placeKnown(data.place));
    } catch (error) {
      // The last place stays on the page.
      failureOf(error);
    }
  }
}

/** The purchase's own answer then says whether it was called off in time. */
function* leaveWhenAsked(key: string, onAsked: () => void): SagaGenerator<void> {
  for (;;) {
    yield* take(lineLeft);
    onAsked();
    try {
      yield* request({ method: 'POST', url: '/api/attempts/settle', data: { key } });
    } catch (error) {
      yield* put(toastShown('error', failureOf(error).message));
    }
  }
}

export function lineFor(itemId: string): Line & { wasLeft(): boolean } {
  let left = false;
  return {
    wasLeft: () => left,
    *isWaiting() {
      return (yield* select(placeIn)) !== null;
    },
    *follow(key) {
      try {
        yield* race([
          call(keepAsking, itemId, key),
          call(leaveWhenAsked, key, () => (left = true)),
        ]);
      } finally {
        yield* put(placeKnown(null));
      }
    },
  };
}
