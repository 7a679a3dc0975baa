import { READ_SOURCE, words, type Ffmpeg, type RunOptions } from './ffmpeg';

/** What one stream really holds, whatever the file's header claims. */
export interface Extent {
  startS: number;
  endS: number;
  packets: number;
  /** The most packets in any one second. */
  peakRate: number;
}

interface Tally extends Extent {
  shiftS: number;
  nextS: number;
  second: number;
  inSecond: number;
}

/** A longer gap in a broadcast stream is a restart of its clock, and ffmpeg closes it. */
const MAX_GAP_S = 10;

/** Reads every packet without decoding it. `clockRestarts` is for MPEG streams that were joined. */
export async function scanPackets(
  ffmpeg: Ffmpeg,
  clockRestarts: boolean,
  options: RunOptions,
): Promise<{ extents: Map<number, Extent>; errors: string }> {
  const extents = new Map<number, Tally>();
  const onLine = (line: string): void => {
    const [index, shown = NaN, decoded = NaN, length, flags] = line
      .split(',')
      .map((field, at) => (at === 4 ? Number(field.includes('D')) : parseFloat(field)));
    // A discarded packet is one that an edit has trimmed away.
    if (index === undefined || Number.isNaN(index) || flags) return;
    const known = extents.get(index);
    const clockS = [decoded, shown].find(Number.isFinite) ?? known?.nextS ?? 0;
    const tally = known ?? {
      startS: Infinity,
      endS: -Infinity,
      packets: 0,
      peakRate: 0,
      shiftS: 0,
      nextS: clockS,
      second: NaN,
      inSecond: 0,
    };
    const gapS = clockS - tally.nextS;
    if (clockRestarts && (gapS > MAX_GAP_S || gapS < -0.2)) tally.shiftS -= gapS;
    const atS = (Number.isFinite(shown) ? shown : clockS) + tally.shiftS;
    tally.nextS = clockS + (length || 0);
    tally.startS = Math.min(tally.startS, atS);
    tally.endS = Math.max(tally.endS, atS + (length || 0));
    tally.packets += 1;
    tally.inSecond = Math.floor(clockS) === tally.second ? tally.inSecond + 1 : 1;
    tally.second = Math.floor(clockS);
    tally.peakRate = Math.max(tally.peakRate, tally.inSecond);
    extents.set(index, tally);
  };
  const entries =
    '-show_entries packet=stream_index,pts_time,dts_time,duration_time,flags -of csv=p=0';
  const { errors } = await ffmpeg.probe(words(entries, READ_SOURCE), { ...options, onLine });
  return { extents, errors };
}
