import type { Answer } from '@houselights/contracts/answers';
import { MESSAGE_SHOWN_MS } from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import {
  cancel,
  cancelled,
  delay,
  fork,
  put,
  select,
  takeLeading,
  type SagaGenerator,
} from 'typed-redux-saga';
import { currentUser, refreshUser, sessionFeature } from '../../accounts/session';
import { twoFactorFeature, withCode } from '../../accounts/twoFactor';
import { CallFailed, failureOf, isInDoubt, type Call } from '../../runtime/http';
import { modalsFeature, openModal } from '../../runtime/modals';
import { resourcesChanged } from '../../runtime/resources';
import { defineFeature, randomId, request } from '../../runtime/store';
import { toastsFeature, toastShown } from '../../runtime/toasts';
import { unanswered, type Attempt } from './unanswered';

/** Each asking renews the toast before it fades. */
const ASK_AGAIN_MS = MESSAGE_SHOWN_MS - 1000;
const RESEND_MS = 3000;
const MOST_RESENT = 20;

const slice = createSlice({
  name: 'attempts',
  /** The keys that a saga in this tab is still waiting on. */
  initialState: [] as string[],
  reducers: {
    attemptBegan: (keys, { payload }: PayloadAction<string>) => [...keys, payload],
    attemptEnded: (keys, { payload }: PayloadAction<string>) =>
      keys.filter((key) => key !== payload),
  },
});
const attemptLeft = createAction('attempts/left');

/** As a 409, which the code dialog hands on to the form in place of asking for another code. */
const verdict = (error: string): CallFailed => new CallFailed(409, { error });

/** Asks until the server answers. After a "no", the call can no longer take effect. */
function* wasMade({ key, what }: Attempt): SagaGenerator<boolean> {
  for (;;) {
    try {
      const call = { method: 'POST', url: '/api/attempts/settle', data: { key } } as const;
      return (yield* request<Answer<'attemptOutcome'>>(call)).data.made;
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      if (!isInDoubt(error))
        throw verdict(
          t('{payment} may have gone through. Look under My Transactions before you try again.', {
            payment: what,
          }),
        );
    }
    yield* put(
      toastShown(
        'info',
        t('{payment} may have gone through. We are finding out, so don’t send it again.', {
          payment: what,
        }),
      ),
    );
    yield* delay(ASK_AGAIN_MS);
  }
}

/** Settles what an earlier page left unanswered, and gives each with its outcome. */
function* settleLeftovers(): SagaGenerator<(Attempt & { made: boolean })[]> {
  const list = yield* unanswered();
  const awaited = yield* select(attemptsFeature.select);
  const settled = [];
  for (const attempt of list.all().filter(({ key }) => !awaited.includes(key))) {
    settled.push({ ...attempt, made: yield* wasMade(attempt) });
    list.remove(attempt);
  }
  if (settled.some(({ made }) => made)) {
    yield* put(resourcesChanged('/api/'));
    yield* refreshUser();
  }
  return settled;
}

function* reportLeftovers(): Generator {
  if (!(yield* currentUser())) return;
  try {
    for (const { what, made } of yield* settleLeftovers()) {
      const message = made
        ? t('{payment} went through.', { payment: what })
        : t('{payment} did not go through, and no money has moved.', { payment: what });
      yield* openModal({
        kind: 'notification',
        props: { title: t('Since you were last here'), message },
      });
    }
  } catch (error) {
    // It stays on the list, and is settled before any more money moves.
    failureOf(error);
  }
}

/** For a call that may have to wait its turn at the server. */
export interface Line {
  /** Runs for as long as the call under this key is unanswered. */
  follow(key: string): SagaGenerator<void>;
  /** Whether it was waiting when the server last said. */
  isWaiting(): SagaGenerator<boolean>;
}

/** To ask what became of a call would give up its place, so one that is cut off in line is sent again. */
function* sendInLine<T>(attempt: Attempt, call: Call, line: Line): SagaGenerator<T> {
  const following = yield* fork(line.follow, attempt.key);
  try {
    for (let resent = 0; ; resent++) {
      try {
        return yield* request<T>(call);
      } catch (error) {
        if (!(error instanceof CallFailed)) throw error;
        if (isInDoubt(error) && resent < MOST_RESENT && (yield* line.isWaiting())) {
          yield* delay(RESEND_MS);
          continue;
        }
        if (resent === 0 || isInDoubt(error) || error.reason === 'codeNeeded') throw error;
        // Only the repeat was refused, and the first may still be waiting.
        throw (yield* wasMade(attempt)) ? new CallFailed(0, undefined) : error;
      }
    }
  } finally {
    yield* cancel(following);
  }
}

/** Gives the call's answer or its refusal, and never a failure that may hide a success. */
function* sendForCertain<T>(attempt: Attempt, call: Call, line?: Line): SagaGenerator<T> {
  const list = yield* unanswered();
  list.add(attempt);
  for (let made = false; ; made = true) {
    try {
      const answer = yield* line ? sendInLine<T>(attempt, call, line) : request<T>(call);
      list.remove(attempt);
      return answer;
    } catch (error) {
      if (!made && !isInDoubt(error)) {
        list.remove(attempt);
        throw error;
      }
      if (made) {
        list.remove(attempt);
        throw verdict(
          t('{payment} went through. There is no need to send it again.', {
            payment: attempt.what,
          }),
        );
      }
      // The same key again only fetches the answer that was lost.
      if (yield* wasMade(attempt)) continue;
      list.remove(attempt);
      throw verdict(
        t('{payment} did not go through, and no money has moved. Try again.', {
          payment: attempt.what,
        }),
      );
    }
  }
}

/**
 * Makes a call that moves money, under a key of its own and with a second factor's code if the
 * server wants one. If the answer is lost it waits until the server has said what became of the
 * call. Throws `CallFailed`, whose message is true.
 */
export function* moveMoney<T>(what: string, call: Call, line?: Line): SagaGenerator<T> {
  const earlier = (yield* settleLeftovers()).find(({ made }) => made);
  if (earlier)
    throw verdict(
      t(
        '{payment} went through earlier, so nothing more was sent. Send this only if you want it as well.',
        { payment: earlier.what },
      ),
    );
  const attempt = { key: randomId(), what };
  const headers = { ...call.headers, 'Idempotency-Key': attempt.key };
  yield* put(slice.actions.attemptBegan(attempt.key));
  try {
    return yield* withCode((proof) =>
      sendForCertain<T>(
        attempt,
        {
          ...call,
          headers,
          data: { ...(call.data as object), ...proof },
        },
        line,
      ),
    );
  } finally {
    yield* put(slice.actions.attemptEnded(attempt.key));
    if (yield* cancelled()) yield* put(attemptLeft());
  }
}

export const attemptsFeature = defineFeature({
  slice,
  needs: [sessionFeature, modalsFeature, toastsFeature, twoFactorFeature],
  *saga(): Generator {
    yield* takeLeading(attemptLeft, reportLeftovers);
    yield* put(attemptLeft());
  },
});
