import { phrase, say, t } from '@houselights/contracts/i18n';
import { KEYFRAME_LIMIT_S, type Signal } from '@houselights/contracts/live';
import { addAbortSignal, PassThrough, type Readable } from 'node:stream';
import type { Broadcast } from '../shows';
import { refuse, Refused } from '../../platform/http';
import type { Slice } from '../takes';
import type { Ffmpeg } from '../../video/media';
import type { Platform } from '../../platform/platform';
import { BadStream, type Feed, type Intake } from './feed';
import { slicesFrom } from './pipeline';
import type { Traits } from './sniff';

export interface Receiver {
  /** Puts a connection's stream on its show until either of them ends. */
  receive(feed: Feed, broadcast: Broadcast): Intake;
  /** Drops every connection and waits for them to let go. Their shows stay open. */
  close(): Promise<void>;
}

const SILENCE_MS = 15_000;
const MAX_WAITING_BYTES = 64 * 1024 * 1024;
const MAX_SLICE_GAP_MS = 60_000;
const SLICES_MEASURED = 6;
const LAGGING_BELOW = 0.8;

/** Describes the signal from its last few slices. */
function createGauge({ via }: Feed): (slice: Slice, traits: Traits) => Signal {
  let recent: { durationS: number; bits: number; atMs: number }[] = [];
  return ({ durationS, tracks: [main] }, traits) => {
    recent = [
      ...recent,
      { durationS, bits: (main?.media.length ?? 0) * 8, atMs: performance.now() },
    ].slice(-SLICES_MEASURED);
    const lengths = recent.map((slice) => slice.durationS);
    const totalS = lengths.reduce((a, b) => a + b);
    const tookS = (performance.now() - (recent[0]?.atMs ?? 0)) / 1000;
    const keyframeIntervalS = traits.pictureFits ? Math.max(...lengths) : traits.keyframeIntervalS;
    return {
      via,
      width: main?.rendition.width ?? 0,
      height: main?.rendition.height ?? 0,
      bitrateKbps: Math.round(recent.reduce((sum, { bits }) => sum + bits, 0) / totalS / 1000),
      keyframeIntervalS: Math.round(keyframeIntervalS * 10) / 10,
      keyframesFarApart: !traits.pictureFits && keyframeIntervalS > KEYFRAME_LIMIT_S,
      passedThrough: traits.pictureFits,
      lagging: recent.length > 2 && totalS - (lengths[0] ?? 0) < tookS * LAGGING_BELOW,
    };
  };
}

export function createReceiver(
  { log }: Pick<Platform, 'log'>,
  { paths }: Ffmpeg,
  withLow: boolean,
): Receiver {
  const running = new Map<AbortController, Promise<void>>();

  async function relay(
    feed: Feed,
    broadcast: Broadcast,
    input: Readable,
    stop: AbortController,
  ): Promise<void> {
    const { signal } = stop;
    const stuck = setTimeout(
      () =>
        stop.abort(
          new BadStream(
            phrase('No keyframe arrived for a minute. Set the keyframe interval to 1 s.'),
          ),
        ),
      MAX_SLICE_GAP_MS,
    );
    let cause: unknown;
    try {
      const gauge = createGauge(feed);
      const tools = { ...paths, withLow, signal };
      for await (const { slice, traits } of slicesFrom(feed, input, tools)) {
        stuck.refresh();
        await broadcast.add(slice, gauge(slice, traits));
      }
    } catch (error) {
      cause = signal.aborted ? signal.reason : error;
      if (!(cause instanceof Refused)) log.warn({ err: cause }, 'A broadcast was dropped');
    }
    clearTimeout(stuck);
    stop.abort();
    const problem = cause instanceof BadStream ? cause.problem : undefined;
    const fault =
      cause &&
      !(cause instanceof Refused) &&
      refuse.unavailable(t('The server could not keep the broadcast.'));
    feed.drop(problem ? refuse.invalid(say(problem)) : fault || cause);
    await broadcast
      .release(problem)
      .catch((err: unknown) => log.warn({ err }, 'A broadcast could not be released'));
  }

  return {
    receive(feed, broadcast) {
      const stop = new AbortController();
      const input = addAbortSignal(stop.signal, new PassThrough()).on('error', () => undefined);
      const end = (): void => void input.end();
      const silence = setTimeout(end, SILENCE_MS);
      const relayed = relay(feed, broadcast, input, stop).finally(() => {
        clearTimeout(silence);
        running.delete(stop);
      });
      running.set(stop, relayed);
      return {
        end,
        write(bytes) {
          if (input.writableEnded || stop.signal.aborted) return;
          silence.refresh();
          input.write(bytes);
          if (input.writableLength > MAX_WAITING_BYTES) {
            stop.abort(
              new BadStream(
                phrase(
                  'The server cannot keep up. Lower the bitrate, or set the keyframe interval to 1 s.',
                ),
              ),
            );
          }
        },
      };
    },
    async close() {
      for (const stop of running.keys())
        stop.abort(refuse.unavailable(t('The server is restarting.')));
      await Promise.all(running.values());
    },
  };
}
