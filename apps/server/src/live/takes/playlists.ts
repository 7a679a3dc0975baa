import { masterPlaylist, withCacheableNames } from '../../video/media';
import { INIT_FILE, partFolder, segmentFile } from './takes';
import type { Part } from './tables';

/** A segment as a playlist lists it. */
export interface Listed {
  sequence: number;
  file: number;
  durationS: number;
  /** When it began, by the server's clock. */
  atMs: number;
  /** Its number goes up by one wherever the clock starts again. */
  part: Pick<Part, 'id' | 'number' | 'renditions' | 'startedAt'> & { signedFolder: string };
}

export interface PlaylistOptions {
  rendition: string;
  /** `blocking` and `polled` are on air; only the first holds a request until its segment exists. */
  form: 'blocking' | 'polled' | 'ended' | 'replay';
  /** Leaves out the older segments, which the player says it has. */
  delta?: boolean;
}

/** HLS forbids a live playlist to change it, and players stay a multiple of it behind. */
export const TARGET_S = 1;
/** The least that HLS allows, in target durations. */
const SKIP_BOUNDARY = 6;

/** Gives the stage and the rendition. */
export const MEDIA_PLAYLIST = /^(live|replay)-(main|low)\.m3u8$/;

/** The stages' names differ, so that those who are still watching live play on to the end. */
export function takeMaster(segments: Listed[], stage: 'live' | 'replay'): string {
  const named = (segments.at(-1)?.part.renditions ?? []).map((one) => ({
    ...one,
    name: `${stage}-${one.name}`,
  }));
  return masterPlaylist(
    named.sort((a, b) => a.bandwidth - b.bandwidth),
    [],
  );
}

/** How many segments lie wholly before the last `lengthS` seconds. */
export function countBefore(segments: Pick<Listed, 'durationS'>[], lengthS: number): number {
  let index = segments.length;
  for (let keptS = 0; index > 0 && keptS < lengthS;) keptS += segments[--index]?.durationS ?? 0;
  return index;
}

export function mediaPlaylist(
  segments: Listed[],
  { rendition, form, delta }: PlaylistOptions,
): string {
  const onAir = form === 'blocking' || form === 'polled';
  // A stored take may hold longer segments than are made today.
  const targetS =
    form === 'replay'
      ? segments.reduce((most, { durationS }) => Math.max(most, Math.round(durationS)), TARGET_S)
      : TARGET_S;
  const skipped = delta && onAir ? countBefore(segments, targetS * SKIP_BOUNDARY + 1) : 0;
  const lines = [
    '#EXTM3U',
    `#EXT-X-VERSION:${skipped ? 9 : 7}`,
    `#EXT-X-TARGETDURATION:${targetS}`,
    onAir &&
      `#EXT-X-SERVER-CONTROL:CAN-SKIP-UNTIL=${targetS * SKIP_BOUNDARY}${form === 'blocking' ? ',CAN-BLOCK-RELOAD=YES' : ''}`,
    `#EXT-X-MEDIA-SEQUENCE:${segments[0]?.sequence ?? 0}`,
    `#EXT-X-DISCONTINUITY-SEQUENCE:${segments[0]?.part.number ?? 0}`,
    skipped > 0 && `#EXT-X-SKIP:SKIPPED-SEGMENTS=${skipped}`,
  ];
  let previous = segments[skipped - 1]?.part.number;
  for (const [index, { part, file, durationS, atMs }] of segments.slice(skipped).entries()) {
    // A part that was made with other settings may lack this rendition.
    const { name = '' } =
      part.renditions.find((one) => one.name === rendition) ?? part.renditions[0] ?? {};
    const folder = `${part.signedFolder}/${partFolder(part.id, name)}`;
    const breaks = previous !== undefined && previous !== part.number;
    if (breaks) lines.push('#EXT-X-DISCONTINUITY');
    if (breaks || index === 0) {
      lines.push(
        `#EXT-X-MAP:URI="${folder}/${INIT_FILE}"`,
        `#EXT-X-PROGRAM-DATE-TIME:${new Date(atMs).toISOString()}`,
      );
    }
    lines.push(`#EXTINF:${durationS.toFixed(3)},`, `${folder}/${segmentFile(file)}`);
    previous = part.number;
  }
  if (!onAir) lines.push('#EXT-X-ENDLIST');
  return withCacheableNames(`${lines.filter(Boolean).join('\n')}\n`);
}
