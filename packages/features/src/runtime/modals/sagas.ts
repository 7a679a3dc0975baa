import type { ModalOutcome, ModalRequest } from '@houselights/contracts/modals';
import type { Action } from 'redux';
import { call, cancelled, put, race, select, take, type SagaGenerator } from 'typed-redux-saga';
import { navigate, navigated, navigationFeature, pageAsked, pageLeft } from '../navigation';
import { defineFeature } from '../store';
import { modalEnded, modalRequested, modalsSlice, type QueuedModal } from './slice';

/** Queues a modal and waits for its outcome. Cancelling the saga, as a `race` does, closes it. */
export function* openModal(request: ModalRequest): SagaGenerator<ModalOutcome> {
  const requested = modalRequested(request);
  const { id } = requested.payload;
  const endsIt = (action: Action): boolean => modalEnded.match(action) && action.payload.id === id;
  try {
    yield* put(requested);
    return (yield* take<ReturnType<typeof modalEnded>>(endsIt)).payload.outcome;
  } finally {
    if (yield* cancelled()) yield* put(modalEnded({ id, outcome: 'skip' }));
  }
}

/** Says that the user has no access to the thing, and goes home when that is closed. */
export function* refuseAccess(what: string): SagaGenerator<void> {
  const modal = call(() => openModal({ kind: 'inaccessible', props: { what } }));
  const { left } = yield* race({ left: take(pageLeft), closed: modal });
  if (!left) yield* navigate('/');
}

/** A modal belongs to the page that opened it, unless it was asked for while the next was loading. */
function* skipWithTheirPage(): Generator {
  let before: QueuedModal[] | null = null;
  for (;;) {
    const action: Action = yield* take([pageAsked, pageLeft, navigated]);
    const { queue } = yield* select(modalsFeature.select);
    if (pageLeft.match(action))
      for (const { id } of before ?? queue) yield* put(modalEnded({ id, outcome: 'skip' }));
    before = pageAsked.match(action) ? queue : null;
  }
}

export const modalsFeature = defineFeature({
  slice: modalsSlice,
  needs: [navigationFeature],
  saga: skipWithTheirPage,
});
