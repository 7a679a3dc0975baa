import type { Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import {
  call,
  delay,
  fork,
  put,
  race,
  select,
  take,
  takeLatest,
  takeLeading,
} from 'typed-redux-saga';
import { eventAddress } from '../hosting';
import { failureOf, type Call } from '../../runtime/http';
import { currentUser, sessionFeature, userChanged } from '../../accounts/session';
import { defineFeature, request } from '../../runtime/store';
import { toastsFeature, toastShown } from '../../runtime/toasts';
import { runCapture, type Rig } from './captureSagas';
import { keepSending } from './sendingSagas';
import { broadcastActions as actions, broadcastSlice, selectBroadcast } from './slice';

export const POLL_MS = 2000;
/** WHIP and SRT are offered only while MediaMTX is up. */
const INGEST_EVERY_POLLS = 10;

function* readShow(details: Call): Generator {
  const { data: event } = yield* request<Answer<'hostedShow'>>(details);
  yield* put(actions.showRead(event));
  if (event.state === 'upcoming' || event.state === 'live') return;
  yield* put(actions.captureTurnedOff());
  if ((yield* currentUser())?.instantLiveId === event._id)
    yield* put(userChanged({ instantLiveId: null }));
}

function* readIngest(details: Call): Generator {
  yield* put(
    actions.ingestRead({ status: 'ready', data: yield* request<Answer<'ingest'>>(details) }),
  );
}

function* keepReading(address: string): Generator {
  for (let polls = 0; ; polls++) {
    try {
      yield* readShow({ url: address });
      const { event, ingest } = yield* select(selectBroadcast);
      // The problem may be that the key was replaced.
      if (ingest.status !== 'ready' || event?.problem || polls % INGEST_EVERY_POLLS === 0)
        yield* readIngest({ url: `${address}/ingest` });
    } catch (error) {
      const failure = failureOf(error);
      if ((yield* select(selectBroadcast)).ingest.status !== 'ready')
        yield* put(actions.ingestRead(failure));
    }
    yield* delay(POLL_MS);
  }
}

function* orToast(work: Generator): Generator {
  try {
    yield* work;
  } catch (error) {
    yield* put(toastShown('error', failureOf(error).message));
  }
}

function* runStage(id: string): Generator {
  const address = eventAddress(id);
  const rig: Rig = { capture: null };
  yield* fork(runCapture, rig);
  yield* takeLeading(actions.sendingStarted, function* () {
    yield* race([take(actions.sendingStopped), call(keepSending, address, rig)]);
  });
  yield* takeLatest(actions.rehearsalSwitched, ({ payload: rehearsing }) =>
    orToast(readShow({ method: 'PUT', url: `${address}/rehearsal`, data: { rehearsing } })),
  );
  yield* takeLeading(actions.keyResetConfirmed, () =>
    orToast(readIngest({ method: 'POST', url: `${address}/ingest/reset` })),
  );
  yield* takeLeading(actions.endConfirmed, () =>
    orToast(readShow({ method: 'POST', url: `/event/${id}/stop/` })),
  );
  yield* keepReading(address);
}

export const broadcastFeature = defineFeature({
  slice: broadcastSlice,
  needs: [sessionFeature, toastsFeature],
  *saga(): Generator {
    yield* takeLatest(actions.stageOpened, function* ({ payload: id }) {
      yield* race([take(actions.stageLeft), call(runStage, id)]);
      const { uplink, event } = yield* select(selectBroadcast);
      yield* put(actions.stageCleared());
      if (uplink !== 'off' && event?.state === 'live' && !event.rehearsing) {
        yield* put(
          toastShown('info', t('You have left the stage. The show stays open until you end it.')),
        );
      }
    });
  },
});
