import { phrase, say, t } from '@houselights/contracts/i18n';
import { addAbortSignal, PassThrough, type Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { Broadcast } from '../shows';
import { refuse, Refused } from '../../platform/http';
import { keepSample } from '../health';
import type { Ffmpeg } from '../../video/media';
import type { Platform } from '../../platform/platform';
import { BadStream, type Feed, type Intake } from './feed';
import { createGauge } from './gauge';
import type { Ladder } from './ladder';
import { slicesFrom } from './pipeline';
import { createSoundMeter } from './soundMeter';

export interface Receiver {
  /** Puts a connection's stream on its show until either of them ends. */
  receive(feed: Feed, broadcast: Broadcast): Intake;
  /** Drops every connection and waits for them to let go. Their shows stay open. */
  close(): Promise<void>;
}

const SILENCE_MS = 15_000;
const MAX_WAITING_BYTES = 64 * 1024 * 1024;
const MAX_SLICE_GAP_MS = 60_000;
/** How much may be on air and not yet stored and listed. Beyond this, the stream waits. */
const MOST_UNKEPT = { slices: 120, bytes: 128 * 1024 * 1024 };
/** How long a stop waits for a store or a database that does not answer. */
const LAST_WRITES_MS = 10_000;

export function createReceiver(
  { db, log, now }: Pick<Platform, 'db' | 'log' | 'now'>,
  { paths }: Ffmpeg,
  ladder: Ladder,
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
    const meter = createSoundMeter(paths.ffmpeg);
    let keeping: Promise<void> | undefined;
    let cause: unknown;
    try {
      const gauge = createGauge(feed);
      const tools = { ...paths, ladder, signal, onFrame: gauge.count, onPiece: broadcast.show };
      const unkept = new Set<Promise<void>>();
      let unkeptBytes = 0;
      for await (const { slice, traits } of slicesFrom(feed, input, tools)) {
        stuck.refresh();
        const measured = gauge.measure(slice, traits, meter.hear(slice));
        const bytes = slice.tracks.reduce((sum, { media }) => sum + media.length, 0);
        unkeptBytes += bytes;
        const kept = broadcast
          .add(slice, measured.signal)
          .catch((error: unknown) => stop.abort(error))
          .finally(() => {
            unkeptBytes -= bytes;
            unkept.delete(kept);
          });
        unkept.add(kept);
        while (unkept.size > MOST_UNKEPT.slices || unkeptBytes > MOST_UNKEPT.bytes)
          await Promise.race(unkept);
        // The next slice does not wait for it, and a slow database costs samples, not pictures.
        if (measured.reading)
          keeping ??= keepSample({ db, now }, broadcast.showId, measured.reading)
            .catch((err: unknown) => log.warn({ err }, 'A stream’s health could not be kept'))
            .finally(() => (keeping = undefined));
      }
    } catch (error) {
      cause = signal.aborted ? signal.reason : error;
      if (!(cause instanceof Refused)) log.warn({ err: cause }, 'A broadcast was dropped');
    }
    clearTimeout(stuck);
    meter.close();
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
    await keeping;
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
      await Promise.race([
        Promise.all(running.values()),
        delay(LAST_WRITES_MS, null, { ref: false }),
      ]);
    },
  };
}
