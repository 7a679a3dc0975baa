// The clock's show, encoded beforehand and sent in real time, so that the sender costs next to nothing.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { start } from '../../../scripts/setup/children.mjs';
import { CLOCK } from './clock.mjs';

const { width, height, frameRate, bars, stripHeight, loopMs, beatMs, beepMs } = CLOCK;
const [SOUND, PICTURE] = [8, 9];
const AAC_FRAME_MS = 1024 / 48;
export const words = (text) => text.trim().split(/\s+/);

const SETTINGS = {
  /** What the stage asks a host to set. */
  tuned: `-tune zerolatency -g ${frameRate}`,
  /** x264's own B-frames and keyframe interval, which OBS leaves as they are. */
  obs: '-profile:v high -g 250',
};

function encode(settings) {
  const box = (x, y, w, colour, when = 1) =>
    `drawbox=${x}:${y}:${w}:${stripHeight}:${colour}:fill:enable='${when}'`;
  const code = `(round(n*1000/${frameRate})*4+1)`;
  const beat = `lt(mod(t*1000+${beatMs / 2 + 0.01},${beatMs}),${beepMs})`;
  const picture = [
    `testsrc2=${width}x${height}:r=${frameRate}:d=${loopMs / 1000}`,
    box(0, 0, width, 'black'),
    ...Array.from({ length: bars }, (_, bar) =>
      box((bar * width) / bars, 0, width / bars, 'white', `mod(floor(${code}/${2 ** bar}),2)`),
    ),
    box(0, stripHeight, width, 'white', beat),
  ].join();
  const sound = `aevalsrc='0.02*sin(440*PI*t)+0.5*sin(2000*PI*t)*${beat}':s=48000:d=${loopMs / 1000 + 1}`;
  const args = words(`-v error -f lavfi -i ${picture} -f lavfi -i ${sound}
    -c:v libx264 -preset veryfast ${settings} -sc_threshold 0 -b:v 2500k -maxrate 2500k -bufsize 2500k
    -c:a aac -ac 2 -b:a 160k -f flv -flvflags no_duration_filesize+no_metadata -`);
  const { BENCH_DIR } = process.env;
  const name = `clip-${createHash('sha256').update(args.join()).digest('hex').slice(0, 12)}.flv`;
  const kept = BENCH_DIR && join(`${BENCH_DIR}-clips`, name);
  if (kept && existsSync(kept)) return readFileSync(kept);
  const bytes = execFileSync('ffmpeg', args, { maxBuffer: Infinity });
  if (kept) mkdirSync(`${BENCH_DIR}-clips`, { recursive: true });
  if (kept) writeFileSync(kept, bytes);
  return bytes;
}

const clips = new Map();

/** An FLV file, its header, and one loop's tags for each track. */
export function clipOf(kind) {
  if (clips.has(kind)) return clips.get(kind);
  const flv = encode(SETTINGS[kind]);
  const tags = [];
  for (let at = 13; at < flv.length; at += tags.at(-1).length)
    tags.push(flv.subarray(at, at + 15 + flv.readUIntBE(at + 1, 3)));
  const of = (type, packet) => tags.filter((tag) => tag[0] === type && tag[12] === packet);
  const pictures = of(PICTURE, 1);
  clips.set(kind, {
    head: Buffer.concat([flv.subarray(0, 13), ...of(PICTURE, 0), ...of(SOUND, 0)]),
    flv,
    // The first frame of sound only primes the decoder.
    tracks: [pictures, of(SOUND, 1).slice(1, 1 + Math.round(loopMs / AAC_FRAME_MS))],
    // No frame may leave before it was made, and B-frames make some leave ahead of their turn.
    lagMs:
      Math.max(...pictures.map((tag) => tag.readIntBE(13, 3))) -
      (pictures[0].readUIntBE(4, 3) + pictures[0].readIntBE(13, 3)),
  });
  return clips.get(kind);
}

/** Sends a clip round and round to an RTMP or SRT address. Its clock reads 0 at `originMs`. */
export function sendClip(kind, address) {
  const { head, tracks, lagMs } = clipOf(kind);
  // Left alone, the muxer holds sound back for 0.35 s, to fill its packets.
  const format = address.startsWith('srt:') ? 'mpegts -pes_payload_size 0' : 'flv -tcp_nodelay 1';
  const args = `-v error -analyzeduration 1 -fpsprobesize 0 -f flv -i - -c copy -flush_packets 1 -f ${format}`;
  const sender = start('ffmpeg', [...words(args), address], { stdio: ['pipe', 'ignore', 2] });
  sender.stdin.on('error', () => undefined).write(head);
  const originMs = Date.now();
  const sent = tracks.map(() => 0);
  const nextOf = (tags, track) => {
    const tag = tags[sent[track] % tags.length];
    const timeMs = tag.readUIntBE(4, 3) + Math.floor(sent[track] / tags.length) * loopMs;
    return { track, tag, timeMs };
  };
  let timer;
  (function send() {
    for (;;) {
      const [{ track, tag, timeMs }] = tracks.map(nextOf).sort((a, b) => a.timeMs - b.timeMs);
      const waitMs = originMs + timeMs + lagMs - Date.now();
      if (waitMs > 0) return void (timer = setTimeout(send, waitMs));
      const timed = Buffer.from(tag);
      timed.writeUIntBE(timeMs, 4, 3);
      sender.stdin.write(timed);
      sent[track]++;
    }
  })();
  return { originMs, stop: () => (clearTimeout(timer), sender.kill('SIGKILL')) };
}
