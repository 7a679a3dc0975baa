import { phrase } from '@houselights/contracts/i18n';
import { KEYFRAME_LIMIT_S } from '@houselights/contracts/live';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { words } from '../../video/media';
import { BadStream, readPipe, UNREADABLE } from './feed';

/** What the first seconds of a stream say about it. */
export interface Traits {
  /** As it is shown: upright, in square pixels. */
  size: { width: number; height: number };
  frameRate: number;
  keyframeIntervalS: number;
  /** Browsers can play its picture as it is, and it can be cut every second. */
  pictureFits: boolean;
  sound: 'fits' | 'other' | 'none';
}

interface Probed {
  streams?: {
    index: number;
    codec_type?: string;
    codec_name?: string;
    profile?: string;
    pix_fmt?: string;
    width?: number;
    height?: number;
    sample_aspect_ratio?: string;
    side_data_list?: { rotation?: number }[];
    channels?: number;
  }[];
  packets?: { stream_index: number; pts_time?: string; flags: string }[];
}

/** Long enough to see the second keyframe of the usual two-second setting. */
const SNIFF_S = 2.2;
const MAX_SIDE = 4096;
/** Sound that starts later than this needs silence put before it. */
const IN_STEP_S = 0.1;

function traitsOf({ streams = [], packets = [] }: Probed): Traits {
  const [video, audio] = ['video', 'audio'].map((type) =>
    streams.find((one) => one.codec_type === type && one.codec_name),
  );
  if (!video?.width || !video.height) throw new BadStream(UNREADABLE);
  const { width, height } = video;
  if (Math.max(width, height) > MAX_SIDE)
    throw new BadStream(
      phrase('The picture is {width}×{height}; the limit is {most} pixels a side.', {
        width,
        height,
        most: MAX_SIDE,
      }),
    );
  const frames = packets.filter((packet) => packet.stream_index === video.index && packet.pts_time);
  if (frames.length === 0) throw new BadStream(UNREADABLE);
  const times = frames.map((frame) => Number(frame.pts_time));
  const [firstS, lastS] = [Math.min(...times), Math.max(...times)];
  const marks = [...times.filter((_, index) => frames[index]?.flags.includes('K')), lastS];
  const keyframeIntervalS = Math.max(
    0,
    ...marks.map((atS, index) => atS - (marks[index - 1] ?? firstS)),
  );
  const rate = lastS > firstS ? (frames.length - 1) / (lastS - firstS) : 0;
  const [over, under] = (video.sample_aspect_ratio ?? '').split(':').map(Number);
  const wide = Math.round(width * (over && under ? over / under : 1));
  const rotation = video.side_data_list?.find((data) => data.rotation)?.rotation ?? 0;
  const heardS = Number(packets.find((packet) => packet.stream_index === audio?.index)?.pts_time);
  return {
    size:
      Math.abs(rotation) % 180 === 90 ? { width: height, height: wide } : { width: wide, height },
    frameRate:
      rate < 20
        ? 30
        : [24, 25, 30, 50, 60].reduce((a, b) => (Math.abs(b - rate) < Math.abs(a - rate) ? b : a)),
    keyframeIntervalS,
    pictureFits:
      video.codec_name === 'h264' &&
      /^yuvj?420p$/.test(video.pix_fmt ?? '') &&
      rotation === 0 &&
      keyframeIntervalS <= KEYFRAME_LIMIT_S,
    sound: !audio
      ? 'none'
      : audio.codec_name === 'aac' &&
          audio.profile === 'LC' &&
          (audio.channels ?? 0) <= 2 &&
          heardS - firstS < IN_STEP_S
        ? 'fits'
        : 'other',
  };
}

/** Reads the start of the stream, and gives those bytes back with what they showed. */
export async function sniff(
  { ffprobe, signal }: { ffprobe: string; signal: AbortSignal },
  input: Readable,
  overlapS = 0,
  lengthS = SNIFF_S,
): Promise<{ traits: Traits; head: Buffer }> {
  const args = words(
    `-v quiet ${readPipe(overlapS)} -i pipe:0 -read_intervals %+${(overlapS + lengthS).toFixed(3)} -of json`,
    '-show_entries stream=index,codec_type,codec_name,profile,pix_fmt,width,height,sample_aspect_ratio,channels:stream_side_data=rotation:packet=stream_index,pts_time,flags',
  );
  const child = spawn(ffprobe, args, {
    signal,
    killSignal: 'SIGKILL',
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const head: Buffer[] = [];
  const pass = (bytes: Buffer): void => void (head.push(bytes), child.stdin.write(bytes));
  // It stops reading when it has seen enough.
  child.stdin.on('error', () => undefined);
  input.on('data', pass).once('end', () => child.stdin.end());
  const [answer] = await Promise.all([text(child.stdout), once(child, 'close')]).finally(() =>
    input.pause().off('data', pass),
  );
  return { traits: traitsOf(JSON.parse(answer || '{}') as Probed), head: Buffer.concat(head) };
}
