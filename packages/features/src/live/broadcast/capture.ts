import type { CaptureDevice, CaptureSettings } from '@houselights/contracts/live';
import type { Subscribe } from '../../runtime/store';
import { publish, type WhipNews, type WhipTarget } from './whip';

/** A camera or a screen that is open, with its sound. */
export interface Capture {
  stream: MediaStream;
  /** Fires when it is unplugged, or sharing is stopped from the browser's own bar. */
  onEnded: Subscribe;
  /** Records for as long as it is listened to. Each listener gets a stream from its header on. */
  record: Subscribe<Blob>;
  /** Sends it by WHIP for as long as it is listened to. */
  publish?(target: WhipTarget): Subscribe<WhipNews>;
  setMuted(muted: boolean): void;
  close(): void;
}

declare module '../../runtime/store/services' {
  interface Services {
    capture?: {
      /** Rejects with the browser's own error. */
      open(settings: CaptureSettings): Promise<Capture>;
      devices(): Promise<CaptureDevice[]>;
    };
  }
}

/** H.264 passes through the server; the others have to be encoded again. */
const FORMATS = ['video/webm;codecs=h264,opus', 'video/webm;codecs=vp8,opus', 'video/mp4'];
const RECORDING = {
  videoBitsPerSecond: 2_500_000,
  audioBitsPerSecond: 160_000,
  videoKeyFrameIntervalDuration: 1000,
};
const CHUNK_MS = 100;
const PICTURE = { width: 1280, height: 720, frameRate: 30 };
/** Filters that are made for calls ruin music. */
const UNFILTERED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

const chosen = (id: string): MediaTrackConstraints => (id ? { deviceId: { exact: id } } : {});

async function openSources({
  source,
  cameraId,
  microphoneId,
}: CaptureSettings): Promise<MediaStream[]> {
  const { mediaDevices } = navigator;
  const audio = { ...UNFILTERED, ...chosen(microphoneId) };
  if (source === 'screen') {
    // eslint-disable-next-line no-restricted-syntax -- Phones lack it, and are not offered the screen.
    const screen = await mediaDevices.getDisplayMedia({ video: PICTURE, audio: UNFILTERED });
    // A screen that stands still would otherwise send no frames.
    await screen
      .getVideoTracks()[0]
      ?.applyConstraints({ ...PICTURE, frameRate: { min: 10, ideal: 30 } })
      .catch(() => undefined);
    return [screen, await mediaDevices.getUserMedia({ audio }).catch(() => new MediaStream())];
  }
  const video = { ...PICTURE, ...chosen(cameraId) };
  const withoutMicrophone = (error: Error): Promise<MediaStream> =>
    error.name === 'NotFoundError' ? mediaDevices.getUserMedia({ video }) : Promise.reject(error);
  return [await mediaDevices.getUserMedia({ video, audio }).catch(withoutMicrophone)];
}

/** A recorder takes only one track of sound. */
function mix(sounds: MediaStreamTrack[], mixer: AudioContext): MediaStreamTrack[] {
  const output = mixer.createMediaStreamDestination();
  for (const sound of sounds)
    mixer.createMediaStreamSource(new MediaStream([sound])).connect(output);
  return output.stream.getAudioTracks();
}

async function open(settings: CaptureSettings): Promise<Capture> {
  const tracks = (await openSources(settings)).flatMap((source) => source.getTracks());
  const [pictures = [], sounds = []] = ['video', 'audio'].map((kind) =>
    tracks.filter((track) => track.kind === kind),
  );
  const mixer = sounds.length > 1 ? new AudioContext() : null;
  const stream = new MediaStream([...pictures, ...(mixer ? mix(sounds, mixer) : sounds)]);
  return {
    stream,
    onEnded(listener) {
      const stop = new AbortController();
      pictures[0]?.addEventListener('ended', () => listener(), { signal: stop.signal });
      return () => stop.abort();
    },
    record(listener) {
      const formats = FORMATS.map((format) =>
        sounds.length > 0 ? format : format.replace(',opus', ''),
      );
      const recorder = new MediaRecorder(stream, {
        ...RECORDING,
        mimeType: formats.find((format) => MediaRecorder.isTypeSupported(format)),
      });
      recorder.ondataavailable = ({ data }) => listener(data);
      recorder.start(CHUNK_MS);
      return () => {
        recorder.ondataavailable = null;
        recorder.stop();
      };
    },
    publish: (target) => (listener) => publish(stream, settings.source, target, listener),
    setMuted: (muted) => sounds.forEach((sound) => (sound.enabled = !muted)),
    close() {
      tracks.forEach((track) => track.stop());
      void mixer?.close();
    },
  };
}

async function devices(): Promise<CaptureDevice[]> {
  return (await navigator.mediaDevices.enumerateDevices())
    .filter(({ kind, deviceId }) => kind !== 'audiooutput' && deviceId && deviceId !== 'default')
    .map(({ kind, deviceId, label }) => ({
      kind: kind === 'videoinput' ? 'camera' : 'microphone',
      id: deviceId,
      label,
    }));
}

export const browser = { open, devices };
