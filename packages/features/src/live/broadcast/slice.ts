import type { Loadable } from '@houselights/contracts/api';
import type {
  CaptureDevice,
  CaptureSettings,
  HostedEvent,
  Ingest,
  Uplink,
} from '@houselights/contracts/live';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

export interface BroadcastState {
  event: HostedEvent | null;
  ingest: Loadable<Ingest>;
  settings: CaptureSettings;
  devices: CaptureDevice[];
  stream: MediaStream | null;
  opening: boolean;
  muted: boolean;
  uplink: Uplink;
  failure: string | null;
}

const CLOSED: BroadcastState = {
  event: null,
  ingest: { status: 'loading' },
  settings: { source: 'camera', cameraId: '', microphoneId: '' },
  devices: [],
  stream: null,
  opening: false,
  muted: false,
  uplink: 'off',
  failure: null,
};

type Opened = Pick<BroadcastState, 'stream' | 'settings' | 'devices'>;

export const broadcastSlice = createSlice({
  name: 'broadcast',
  initialState: CLOSED,
  reducers: {
    stageOpened: (_state, _action: PayloadAction<string>) => CLOSED,
    stageCleared: () => CLOSED,
    showRead: (state, { payload }: PayloadAction<HostedEvent>) => void (state.event = payload),
    ingestRead: (state, { payload }: PayloadAction<Loadable<Ingest>>) =>
      void (state.ingest = payload),
    captureAsked: (state, _action: PayloadAction<Partial<CaptureSettings>>) => ({
      ...state,
      opening: true,
      failure: null,
    }),
    captureOpened: (state, { payload }: PayloadAction<Opened>) => ({
      ...state,
      ...payload,
      opening: false,
    }),
    captureFailed: (state, { payload }: PayloadAction<string>) => ({
      ...state,
      opening: false,
      failure: payload,
    }),
    captureClosed: (state) => void (state.stream = null),
    muteChanged: (state, { payload }: PayloadAction<boolean>) => void (state.muted = payload),
    sendingStarted: (state) => ({ ...state, uplink: 'connecting', failure: null }),
    uplinkMoved: (state, { payload }: PayloadAction<Uplink>) => void (state.uplink = payload),
    /** With the reason, unless the host asked for it. */
    sendingStopped: (state, { payload }: PayloadAction<string | undefined>) => ({
      ...state,
      uplink: 'off',
      failure: payload ?? state.failure,
    }),
  },
});

export const broadcastActions = {
  ...broadcastSlice.actions,
  stageLeft: createAction('broadcast/stageLeft'),
  captureTurnedOff: createAction('broadcast/captureTurnedOff'),
  rehearsalSwitched: createAction<boolean>('broadcast/rehearsalSwitched'),
  keyResetConfirmed: createAction('broadcast/keyResetConfirmed'),
  endConfirmed: createAction('broadcast/endConfirmed'),
};

export const selectBroadcast = (root: Record<string, unknown>): BroadcastState =>
  root[broadcastSlice.name] as BroadcastState;
