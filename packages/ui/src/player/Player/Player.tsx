import { t } from '@houselights/contracts/i18n';
import type { WatchReport } from '@houselights/contracts/insight';
import type { Image, Playback, PlaybackSource } from '@houselights/contracts/media';
import { lazy, Suspense, useState, type ComponentType, type ReactNode } from 'react';
import { Spinner } from '../../primitives';
import { useHydrated } from '../../theme';
import { Curtain, Screen } from './Screen';

let engine: ComponentType<PlayerProps> = lazy(() => import('./PlayerEngine'));

/** Call it when a Player is likely to be shown next. It then starts without waiting for its code. */
export async function preloadPlayer(): Promise<void> {
  // React holds a lazy component's fallback for 300 ms, however soon its code is there.
  engine = (await import('./PlayerEngine')).default;
}

export interface PlayerProps {
  /** What to play. A new `url` carries on from the same place, so give another video a new `key`. */
  playback: Pick<Playback, 'url'> & Partial<Playback>;
  /** The ways to play a live show; by default, the playback's. It starts on HLS, and moves to a `whep` one while that works. */
  sources?: readonly PlaybackSource[];
  /** Names the video for a screen reader. */
  title: string;
  /** Shown until the first frame. */
  poster?: Image | null;
  /** Stays close to the live edge, with rewind and a button that jumps back to it. */
  live?: boolean;
  /** Starts at once: with sound where the browser allows, else muted behind "Tap for sound". */
  autoPlay?: boolean;
  /** Starts with the sound off, as a host's own monitor must. */
  muted?: boolean;
  /** Where a recording starts, in seconds. It is read once. */
  startPositionS?: number;
  /** Called with a recording's position every 10 s, and on pausing, ending and leaving. */
  onProgress?: (positionS: number) => void;
  /** Called every 30 s, and on pausing, seeking and leaving, with how long it has played and stalled. */
  onWatched?: (report: WatchReport) => void;
  /** Called when the end is reached. */
  onEnded?: () => void;
  /** Called when the stream breaks, before the player tries again. Ask for the playback anew in it. */
  onRenew?: () => void;
}

/** Use it for all video: recorded, live and 360°. Its engines load when it is first shown, in the browser only. */
export function Player(props: PlayerProps): ReactNode {
  const hydrated = useHydrated();
  const [PlayerEngine] = useState(() => engine);
  const waiting = (
    <Curtain image={props.poster ?? null}>
      <Spinner size={40} label={t('Loading the player')} />
    </Curtain>
  );
  return (
    <Screen data-scheme="dark">
      {hydrated ? (
        <Suspense fallback={waiting}>
          <PlayerEngine {...props} />
        </Suspense>
      ) : (
        waiting
      )}
    </Screen>
  );
}
