import { t } from '@houselights/contracts/i18n';
import type { CaptureSettings } from '@houselights/contracts/live';
import {
  call,
  cancelled,
  put,
  select,
  take,
  takeEvery,
  takeLatest,
  takeLeading,
} from 'typed-redux-saga';
import { channelOf, service } from '../../runtime/store';
import { browser, type Capture } from './capture';
import { broadcastActions as actions, selectBroadcast } from './slice';

/** The capture that is open, shared with the saga that sends it. */
export interface Rig {
  capture: Capture | null;
}

const causes = (): Record<string, string> => ({
  NotAllowedError: t(
    'The browser was not allowed to use it. Allow it beside the address bar, and try again.',
  ),
  NotFoundError: t('No camera was found. Connect one, or share your screen.'),
  OverconstrainedError: t('That device is no longer there. Choose another.'),
  NotReadableError: t('Another program is using the camera or the microphone.'),
});
const unsupported = (): string =>
  t(
    'This browser cannot capture it here. It needs a recent browser and an https address; OBS works anywhere.',
  );

/** Opens and closes the camera or the screen as asked, until it is cancelled. */
export function* runCapture(rig: Rig): Generator {
  const { open, devices } = (yield* service('capture')) ?? browser;

  function* close(): Generator {
    rig.capture?.close();
    rig.capture = null;
    yield* put(actions.captureClosed());
  }

  function* turnOff(): Generator {
    yield* put(actions.sendingStopped());
    yield* close();
  }

  function* change(changes: Partial<CaptureSettings>): Generator {
    const before = (yield* select(selectBroadcast)).settings;
    const settings = { ...before, ...changes };
    // A phone opens one camera at a time. A screen is chosen slowly, so the show goes on meanwhile.
    if (before.source === 'camera' && settings.source === 'camera') yield* close();
    const opening = open(settings);
    try {
      const [capture, found] = [yield* call(() => opening), yield* call(devices)];
      if (rig.capture) yield* close();
      rig.capture = capture;
      capture.setMuted((yield* select(selectBroadcast)).muted);
      yield* put(actions.captureOpened({ stream: capture.stream, settings, devices: found }));
    } catch (error) {
      yield* put(actions.captureFailed(causes()[(error as Error).name] ?? unsupported()));
      if (!rig.capture) yield* put(actions.sendingStopped());
    } finally {
      // Permission may be given after the page has been left.
      if (yield* cancelled())
        void opening.then(
          (late) => late.close(),
          () => undefined,
        );
    }
  }

  function* watchForEnd(): Generator {
    if (!rig.capture) return;
    const ended = channelOf(rig.capture.onEnded);
    try {
      yield* take(ended);
      yield* turnOff();
    } finally {
      ended.close();
    }
  }

  try {
    yield* takeLeading(actions.captureAsked, ({ payload }) => change(payload));
    yield* takeLatest(actions.captureOpened, watchForEnd);
    yield* takeEvery(actions.muteChanged, ({ payload }) => rig.capture?.setMuted(payload));
    while (yield* take(actions.captureTurnedOff)) yield* turnOff();
  } finally {
    rig.capture?.close();
  }
}
