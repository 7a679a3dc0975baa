import type { CaptureSettings } from '@houselights/contracts/live';
import { useEffect } from 'react';
import { useFeature } from '../../runtime/store';
import { broadcastFeature } from './sagas';
import { broadcastActions as actions, type BroadcastState } from './slice';

export interface BroadcastBinding extends BroadcastState {
  onCapture(changes: Partial<CaptureSettings>): void;
  onCaptureOff(): void;
  onMute(muted: boolean): void;
  onStart(): void;
  onPause(): void;
  onRehearse(rehearsing: boolean): void;
  onResetKey(): void;
  onEnd(): void;
}

/** A host's controls for a show. Leaving the page turns the camera off, and leaves the show open. */
export function useBroadcast(id: string): BroadcastBinding {
  const [state, send] = useFeature(broadcastFeature);
  useEffect(() => {
    send(actions.stageOpened(id));
    return () => send(actions.stageLeft());
  }, [send, id]);
  return {
    ...state,
    onCapture: (changes) => send(actions.captureAsked(changes)),
    onCaptureOff: () => send(actions.captureTurnedOff()),
    onMute: (muted) => send(actions.muteChanged(muted)),
    onStart: () => send(actions.sendingStarted()),
    onPause: () => send(actions.sendingStopped()),
    onRehearse: (rehearsing) => send(actions.rehearsalSwitched(rehearsing)),
    onResetKey: () => send(actions.keyResetConfirmed()),
    onEnd: () => send(actions.endConfirmed()),
  };
}
