import type { Submission } from '@houselights/contracts/api';
import type { Action } from 'redux';
import { buffers, eventChannel, type EventChannel } from 'redux-saga';
import { call, getContext, put, type SagaGenerator } from 'typed-redux-saga';
import { failureOf, type Call } from '../http';
import type { Services, Subscribe } from './services';

export function service<Name extends keyof Services>(name: Name): SagaGenerator<Services[Name]> {
  return getContext<Services[Name]>(name);
}

/** Makes a call and gives its answer's body. Throws `CallFailed`. */
export function* request<T>(details: Call): SagaGenerator<T> {
  const http = yield* service('http');
  return (yield* call(() => http.request<T>(details))) as T;
}

/** A service's events, as something that a saga can `take`. */
export function channelOf<T>(subscribe: Subscribe<T>): EventChannel<{ event: T }> {
  return eventChannel((emit) => subscribe((event) => emit({ event })), buffers.expanding());
}

/**
 * Does a form's work and reports where it stands: busy, then failed with the server's reason, or
 * succeeded with the message that the work returns. Gives whether it succeeded.
 */
export function* submit(
  report: (submission: Submission) => Action,
  work: () => Generator<unknown, unknown>,
): SagaGenerator<boolean> {
  yield* put(report({ status: 'busy' }));
  try {
    const message = yield* call(work);
    yield* put(report({ status: 'succeeded', ...(typeof message === 'string' && { message }) }));
    return true;
  } catch (error) {
    yield* put(report(failureOf(error)));
    return false;
  }
}
