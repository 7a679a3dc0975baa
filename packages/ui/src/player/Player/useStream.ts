import type { PlaybackSource } from '@houselights/contracts/media';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { takeStream } from './cue';
import { openFrontRow } from './frontRow';
import { holdFrame } from './holdFrame';
import type { PlayerProps } from './Player';
import { AUTOMATIC_LEVEL, type Quality, type Stream } from './stream';
import { useSeat } from './useSeat';

const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 5000;
/** After this many in a row, a recording waits for the viewer. A live show never stops trying. */
const MOST_RETRIES = 6;
const PROGRESS_STEP_S = 10;
/** A cued video is at its start already, and a seek would decode that again. */
const SAME_PLACE_S = 0.1;

interface StreamState {
  source: PlaybackSource['type'];
  health: 'fine' | 'reconnecting' | 'failed';
  /** The browser refused to start with sound, and the viewer has not turned it on since. */
  silenced: boolean;
  qualities: Quality[];
  level: number;
  setLevel: (level: number) => void;
  retry: () => void;
}

/** Plays the address in the element, and picks up from the same place after a break or a new address. */
export function useStream(video: HTMLVideoElement | null, props: PlayerProps): StreamState {
  const {
    playback: { url },
    sources = props.playback.sources,
    live = false,
    autoPlay = true,
    startPositionS = 0,
  } = props;
  const [health, setHealth] = useState<StreamState['health']>('fine');
  const [silenced, setSilenced] = useState(false);
  const [qualities, setQualities] = useState<Quality[]>([]);
  const [level, setLevel] = useState(AUTOMATIC_LEVEL);
  const [attempt, setAttempt] = useState(0);
  const stream = useRef<Stream>(null);
  const failures = useRef(0);
  const carried = useRef({ positionS: startPositionS, playing: autoPlay });

  const [following, setFollowing] = useState(false);
  // The front rows have one rendition, the best, and no past.
  const wantsBest = level === AUTOMATIC_LEVEL || level === qualities[0]?.level;
  const seatUrl = sources?.find(({ type }) => type === 'whep')?.url;
  const picture = useSeat(seatUrl, live && following && wantsBest, props.onRenew);
  /** What each way of playing leaves for the other. */
  const handover = useRef<{ rewindableS: number; rewoundS?: number }>({ rewindableS: 0 });

  const renew = useEffectEvent(() => props.onRenew?.());
  // After a break the playlist is fetched, as it may have changed.
  const knownPlaylist = useEffectEvent(() =>
    attempt === 0 && handover.current.rewoundS === undefined ? props.playback.playlist : null,
  );
  const report = useEffectEvent((positionS: number) => props.onProgress?.(positionS));

  useEffect(() => {
    if (!video) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    const on = (name: keyof HTMLMediaElementEventMap, listener: () => void): void =>
      video.addEventListener(name, listener, { signal });
    let timer: ReturnType<typeof setTimeout> | undefined;

    const startS = live ? null : carried.current.positionS || null;
    // Until it has been sent to its start, the element's time is 0, which is not where the viewer is.
    let placed = startS === null;
    let reportedS = carried.current.positionS;
    const reportAfter = (leastS: number): void => {
      const { positionS } = carried.current;
      if (live || Math.abs(positionS - reportedS) <= leastS) return;
      reportedS = positionS;
      report(positionS);
    };

    const start = async (): Promise<void> => {
      const refused = await video.play().then(
        () => false,
        (error: Error) => error.name === 'NotAllowedError',
      );
      if (!refused || signal.aborted) return;
      video.muted = true;
      setSilenced(true);
      // If even this is refused, the play button remains.
      await video.play().catch(() => undefined);
    };

    on('loadedmetadata', () => {
      const isElsewhere = startS && Math.abs(video.currentTime - startS) > SAME_PLACE_S;
      // One that has been playing since the press on Play goes on.
      if (isElsewhere && !placed && video.played.length === 0) video.currentTime = startS;
      placed = true;
      if (carried.current.playing) void start();
    });
    on('canplay', () => setHealth('fine'));
    on('play', () => (carried.current.playing = true));
    on('pause', () => {
      if (video.error || video.readyState === 0 || (picture && video.ended)) return;
      carried.current.playing = false;
      setFollowing(false);
      reportAfter(0);
    });
    on('timeupdate', () => {
      if (!placed || video.readyState < video.HAVE_CURRENT_DATA) return;
      if (video.currentTime > carried.current.positionS) failures.current = 0;
      carried.current.positionS = video.currentTime;
      reportAfter(PROGRESS_STEP_S);
    });
    on('seeked', () => {
      if (!placed) return;
      carried.current.positionS = video.currentTime;
      if (video.paused) reportAfter(0);
    });
    on('volumechange', () => video.muted || setSilenced(false));
    document.addEventListener('visibilitychange', () => reportAfter(0), { signal });

    const onBroken = (): void => {
      if (timer) return;
      if (!live && failures.current >= MOST_RETRIES) return setHealth('failed');
      setHealth('reconnecting');
      renew();
      const waitMs = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures.current++);
      timer = setTimeout(() => setAttempt((count) => count + 1), waitMs);
    };
    const left = handover.current;
    if (picture) left.rewoundS = 0;
    const opened = picture
      ? openFrontRow(video, {
          picture,
          rewindableS: left.rewindableS,
          onRewound(byS) {
            left.rewoundS = byS;
            setFollowing(false);
          },
        })
      : takeStream(video, {
          url,
          playlist: knownPlaylist(),
          live,
          startS,
          rewoundS: left.rewoundS,
          onFollowing: setFollowing,
          onQualities: setQualities,
          onStarved: () => setHealth((was) => (was === 'fine' ? 'reconnecting' : was)),
          onBroken,
        });
    on('canplay', () => !picture && (left.rewoundS &&= 0));
    stream.current = opened;
    return () => {
      reportAfter(0);
      listeners.abort();
      clearTimeout(timer);
      if (live) {
        const { seekable } = video;
        if (seekable.length > 0) left.rewindableS = seekable.end(0) - seekable.start(0);
        holdFrame(video);
      }
      opened.close();
    };
  }, [video, url, live, attempt, picture]);

  useEffect(() => {
    if (level !== AUTOMATIC_LEVEL && level < qualities.length) stream.current?.setQuality(level);
  }, [level, qualities]);

  return {
    source: picture ? 'whep' : 'hls',
    health,
    silenced,
    qualities,
    level,
    setLevel(next) {
      if (next === AUTOMATIC_LEVEL) stream.current?.setQuality(next);
      setLevel(next);
    },
    retry() {
      failures.current = 0;
      props.onRenew?.();
      setHealth('reconnecting');
      setAttempt(attempt + 1);
    },
  };
}
