import { masterPlaylist, withCacheableNames } from '../../video/media';
import { PIECE_TARGET_S } from './slices';
import { INIT_FILE, pairFile, partFolder, pieceFile, segmentFile } from './takes';
import type { Part } from './tables';

/** A segment as a playlist lists it. */
export interface Listed {
  sequence: number;
  file: number;
  durationS: number;
  repeated?: boolean;
  /** It stands for the next one too. */
  isPair?: boolean;
  /** When it began, by the server's clock. */
  atMs: number;
  /** Its number goes up by one wherever the clock starts again. */
  part: Pick<Part, 'id' | 'number' | 'renditions' | 'startedAt'> & { signedFolder: string };
}

/** A piece as a playlist lists it. */
export interface ListedPiece {
  serial: number;
  durationS: number;
  independent: boolean;
}

/** What low-latency HLS adds at the end of a playlist. */
export interface Tail {
  /** A segment's pieces, if they are all at hand. */
  piecesOf(segment: Listed): ListedPiece[];
  /** The segment that is being made. */
  open?: Listed;
  /** The piece that comes next, while an encoder is connected. */
  next?: { part: Listed['part']; serial: number };
}

export interface PlaylistOptions {
  rendition: string;
  /** `blocking` and `polled` are on air; only the first holds a request until its segment exists. */
  form: 'blocking' | 'polled' | 'ended' | 'replay';
  /** Leaves out the older segments, which the player says it has. */
  delta?: boolean;
  tail?: Tail;
  /** Where segments are longer than `TARGET_S`. */
  targetS?: number;
}

/** HLS forbids a live playlist to change it, and players stay a multiple of it behind. */
export const TARGET_S = 1;
/** The least that HLS allows, in target durations. */
const SKIP_BOUNDARY = 6;
/** HLS wants pieces listed for three target durations, and players three pieces behind. */
const PIECES_LISTED_S = 3 * TARGET_S;
const HOLD_BACK_S = 3 * PIECE_TARGET_S + 0.001;

/** Gives the stage and the rendition. */
export const MEDIA_PLAYLIST = /^(live|paired|replay)-(main|low|\d{3,4}p)\.m3u8$/;

/** The stages' names differ, so that those who are still watching live play on to the end. */
export function takeMaster(
  segments: readonly Listed[],
  stage: 'live' | 'paired' | 'replay',
): string {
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
export function countBefore(
  segments: readonly Pick<Listed, 'durationS'>[],
  lengthS: number,
): number {
  let index = segments.length;
  for (let keptS = 0; index > 0 && keptS < lengthS;) keptS += segments[--index]?.durationS ?? 0;
  return index;
}

/** A part that was made with other settings may lack the rendition. */
function folderOf(part: Listed['part'], rendition: string): string {
  const { name = '' } =
    part.renditions.find((one) => one.name === rendition) ?? part.renditions[0] ?? {};
  return `${part.signedFolder}/${partFolder(part.id, name)}`;
}

/** The hint at the next piece, and how far the other renditions are, which is always as far as this one. */
function afterword(last: Listed, rendition: string, { piecesOf, next }: Tail): string[] {
  const count = piecesOf(last).length;
  const reached = `LAST-MSN=${last.sequence}${count > 0 ? `,LAST-PART=${count - 1}` : ''}`;
  const hinted = next && `${folderOf(next.part, rendition)}/${pieceFile(next.serial)}`;
  return [
    ...(hinted ? [`#EXT-X-PRELOAD-HINT:TYPE=PART,URI="${hinted}"`] : []),
    ...last.part.renditions
      .filter(({ name }) => name !== rendition)
      .map(({ name }) => `#EXT-X-RENDITION-REPORT:URI="live-${name}.m3u8",${reached}`),
  ];
}

export function mediaPlaylist(
  segments: Listed[],
  { rendition, form, delta, tail, targetS = TARGET_S }: PlaylistOptions,
): string {
  const onAir = form === 'blocking' || form === 'polled';
  // A stored take may hold longer segments than are made today.
  if (form === 'replay')
    for (const { durationS } of segments) targetS = Math.max(targetS, Math.round(durationS));
  const skipped = delta && onAir ? countBefore(segments, targetS * SKIP_BOUNDARY + 1) : 0;
  const control = [
    `CAN-SKIP-UNTIL=${targetS * SKIP_BOUNDARY}`,
    form === 'blocking' && 'CAN-BLOCK-RELOAD=YES',
    tail && `PART-HOLD-BACK=${HOLD_BACK_S.toFixed(3)}`,
  ];
  const lines = [
    '#EXTM3U',
    `#EXT-X-VERSION:${skipped ? 9 : 7}`,
    `#EXT-X-TARGETDURATION:${targetS}`,
    onAir && `#EXT-X-SERVER-CONTROL:${control.filter(Boolean).join()}`,
    tail && `#EXT-X-PART-INF:PART-TARGET=${PIECE_TARGET_S}`,
    `#EXT-X-MEDIA-SEQUENCE:${segments[0]?.sequence ?? 0}`,
    `#EXT-X-DISCONTINUITY-SEQUENCE:${segments[0]?.part.number ?? 0}`,
    skipped > 0 && `#EXT-X-SKIP:SKIPPED-SEGMENTS=${skipped}`,
  ];
  const shown = [...segments.slice(skipped), ...(tail?.open ? [tail.open] : [])];
  const firstWithPieces = countBefore(shown, PIECES_LISTED_S);
  let previous = segments[skipped - 1]?.part.number;
  for (const [index, segment] of shown.entries()) {
    const { part, file, durationS, atMs, isPair } = segment;
    const folder = folderOf(part, rendition);
    const breaks = previous !== undefined && previous !== part.number;
    if (breaks) lines.push('#EXT-X-DISCONTINUITY');
    if (breaks || index === 0) {
      lines.push(
        `#EXT-X-MAP:URI="${folder}/${INIT_FILE}"`,
        `#EXT-X-PROGRAM-DATE-TIME:${new Date(atMs).toISOString()}`,
      );
    }
    for (const piece of (index >= firstWithPieces && tail?.piecesOf(segment)) || []) {
      const uri = `URI="${folder}/${pieceFile(piece.serial)}"`;
      const independent = piece.independent ? ',INDEPENDENT=YES' : '';
      lines.push(`#EXT-X-PART:DURATION=${piece.durationS.toFixed(3)},${uri}${independent}`);
    }
    const name = isPair ? pairFile(file) : segmentFile(file);
    if (segment !== tail?.open) lines.push(`#EXTINF:${durationS.toFixed(3)},`, `${folder}/${name}`);
    previous = part.number;
  }
  const last = shown.at(-1);
  if (!onAir) lines.push('#EXT-X-ENDLIST');
  else if (tail && last) lines.push(...afterword(last, rendition, tail));
  return withCacheableNames(`${lines.filter(Boolean).join('\n')}\n`);
}
