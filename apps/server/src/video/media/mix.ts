import { READ_SOURCE, words } from './ffmpeg';
import type { Footage } from './inspect';
import type { Track } from './tracks';

/** The layouts of which ffmpeg's own downmix keeps every channel. */
const SURROUND = /^([2-7]\.[01]|quad|hexagonal|octagonal)(\(|$)/;
const LONG_PAUSE_S = 2;

const isPlaced = ({ channels, channel_layout = '' }: Track): boolean =>
  channels === 2 || SURROUND.test(channel_layout);

/** Of channels that have no stated place, the first two that sound are left and right. */
function stereoPair(tracks: Track[]): string[] {
  const loose = tracks.filter((track) => !isPlaced(track));
  const sounding = loose.flatMap(({ index, sounding }) => sounding.map((at) => `${index}.${at}`));
  // Beside a stereo track they are microphones, which belong in the middle.
  const besideStereo = tracks.some((track) => isPlaced(track) && track.sounding.length > 0);
  return besideStereo || sounding.length < 2 ? [] : sounding.slice(0, 2);
}

/** 48 kHz stereo from the start, with gaps filled so that it stays in step. */
function toStereo(track: Track, [left, right]: string[]): string {
  const allBut = (other: string | undefined): string =>
    Array.from(
      { length: track.channels },
      (_, at) => `${`${track.index}.${at}` === other ? 0 : 1}*c${at}`,
    ).join('+');
  return [
    ...(isPlaced(track) ? [] : [`pan=stereo|c0=${allBut(right)}|c1=${allBut(left)}`]),
    // The bass channel is dropped by default, and in a "2.1" file it is often a third microphone.
    'aresample=48000:async=1:first_pts=0:lfe_mix_level=0.707',
    'aformat=sample_fmts=fltp:channel_layouts=stereo',
  ].join(',');
}

/**
 * Further inputs, to follow the source as input 0, and a graph whose `[sound]` is every track in
 * one stereo mix, then silence without end.
 */
export function mixSound(
  { tracks, startS, durationS, broadcast }: Footage,
  seek: string | false,
): { inputs: string[]; graph: string } {
  // The mix would wait for a short track until the file's end, holding all else in memory. Read on
  // its own, it starts and ends in time. A broadcast stream's inputs would not share one clock.
  const short = tracks.filter(
    (track) =>
      !broadcast && Math.max(track.startS - startS, startS + durationS - track.endS) > LONG_PAUSE_S,
  );
  const pair = stereoPair(tracks);
  const chains = tracks.map(
    (track, at) => `[${short.indexOf(track) + 1}:${track.index}]${toStereo(track, pair)}[t${at}];`,
  );
  const sum = [
    // At full level, or seven unused tracks would leave the eighth barely audible.
    ...(tracks.length > 1 ? [`amix=inputs=${tracks.length}:normalize=0`] : []),
    'apad',
    ...(tracks.length > 1 || tracks.some(({ channels }) => channels > 2)
      ? ['alimiter=limit=0.9:level=0']
      : []),
  ];
  return {
    inputs: short.flatMap(() => words(seek, READ_SOURCE)),
    graph: `${chains.join('')}${tracks.map((_, at) => `[t${at}]`).join('')}${sum.join(',')}[sound]`,
  };
}
