import { SOUND_FLOOR_DB } from '@houselights/contracts/insight';
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { words } from '../../video/media';
import type { Slice } from '../takes';

export interface SoundMeter {
  /** Takes the next slice, and gives the peak that was decoded since the last one, if any was. */
  hear(slice: Slice): number | undefined;
  close(): void;
}

const FULL_SCALE = 2 ** 15;
/** A meter that is this far behind skips slices. */
const MAX_WAITING_BYTES = 16 * 1024 * 1024;
const DECODE_SOUND = words(
  '-v quiet -protocol_whitelist pipe -probesize 32 -analyzeduration 1 -threads 1 -f mov -i pipe:0',
  '-map 0:a:0 -f s16le -flush_packets 1 pipe:1',
);

/**
 * Listens to what viewers get, however it arrived. Its ffmpeg decodes only the sound, and is apart from
 * the one that packages the show, so that nothing here can hold that up or end it.
 */
export function createSoundMeter(ffmpeg: string): SoundMeter {
  let decoder: ChildProcessByStdio<Writable, Readable, null> | undefined;
  let peak: number | undefined;

  function open(init: Buffer): void {
    decoder?.kill('SIGKILL');
    decoder = spawn(ffmpeg, DECODE_SOUND, { stdio: ['pipe', 'pipe', 'ignore'] });
    decoder.on('error', () => undefined);
    decoder.stdin.on('error', () => undefined).write(init);
    let rest = Buffer.alloc(0);
    decoder.stdout.on('data', (bytes: Buffer) => {
      const samples = Buffer.concat([rest, bytes]);
      let at = 0;
      for (; at + 2 <= samples.length; at += 2)
        peak = Math.max(peak ?? 0, Math.abs(samples.readInt16LE(at)));
      rest = samples.subarray(at);
    });
  }

  return {
    hear({ opensPart, tracks }) {
      const lightest = tracks.at(-1);
      if (lightest && (opensPart || !decoder)) open(lightest.init);
      if (lightest && decoder?.stdin.writable && decoder.stdin.writableLength < MAX_WAITING_BYTES)
        decoder.stdin.write(lightest.media);
      if (peak === undefined) return undefined;
      const peakDb = Math.round(20 * Math.log10(peak / FULL_SCALE)) || 0;
      peak = undefined;
      return Math.max(SOUND_FLOOR_DB, peakDb);
    },
    close: () => void decoder?.kill('SIGKILL'),
  };
}
