/** What one process knows of a take: the database's rows, and ahead of those, what its source has sent. */
import { eq } from 'drizzle-orm';
import { setTimeout as delay } from 'node:timers/promises';
import { oneAtATime, type Platform } from '../../platform/platform';
import { createEdge } from './edge';
import { dateAfter, listedAfter, takeFolder } from './footage';
import { dispatchesFrom, type Dispatch } from './links';
import type { Listed, Tail } from './playlists';
import { takes, type SourceAddress, type Take } from './tables';

export interface Timeline {
  /** Each stands at its sequence number. */
  readonly segments: readonly Listed[];
  readonly parts: ReadonlyMap<string, Listed['part']>;
  /** Goes up with every change. */
  version(): number;
  /** `ending` is over, with its last seconds still to come. */
  state(): 'unknown' | 'linking' | 'open' | 'ending' | 'ended';
  /** Undefined where pieces do not arrive, and segments are known only once they are stored. */
  tail(): Tail | undefined;
  file(path: string): Buffer | undefined;
  /** Reads what the database has gained since the last time. */
  refresh(): Promise<void>;
  close(): void;
}

const RELINK_MS = 1000;

export function createTimeline(platform: Platform, take: Take, onChange: () => void): Timeline {
  const { db, log } = platform;
  const parts = new Map<string, Listed['part']>();
  const segments: Listed[] = [];
  const edge = createEdge();
  let lastStored: Listed | undefined;
  let link: { id: string; stop: AbortController; state: 'new' | 'up' | 'down' } | undefined;
  let next: Tail['next'];
  let tail: Tail | undefined;
  let [version, loaded, over, closed, hasPieces] = [0, false, false, false, false];

  const partOf = ({ partId, partNumber, partStartedAt }: Dispatch['place']): Listed['part'] =>
    parts.get(partId) ?? {
      id: partId,
      number: partNumber,
      startedAt: partStartedAt,
      renditions: [],
      signedFolder: takeFolder(platform, take, partStartedAt),
    };

  /** Adds the segments that the edge has whole, and gives the one that it has begun. */
  function catchUp(): Listed | undefined {
    for (let held; (held = edge.heldAt(segments.length));) {
      const { place, pieces, closes } = held;
      const part = partOf(place);
      const before = segments.at(-1);
      if (before && before.part.number > part.number) return undefined;
      const segment = {
        sequence: place.sequence,
        file: place.file,
        durationS: pieces.reduce((sum, { durationS }) => sum + durationS, 0),
        ...closes,
        atMs: dateAfter(before, part),
        part,
      };
      if (!closes) return segment;
      segments.push(segment);
    }
    return undefined;
  }

  function changed(): void {
    const open = catchUp();
    edge.trim(segments.length, (lastStored?.sequence ?? -1) + 1);
    const piecesOf: Tail['piecesOf'] = (segment) => edge.piecesOf(segment, segment === open);
    tail = hasPieces
      ? { open, piecesOf, next: link?.state === 'up' ? next : undefined }
      : undefined;
    version++;
    onChange();
  }

  /** A source that died may have shown what it never stored. Its successor's segments replace those. */
  function makeRoom(sequence: number, partId: string): void {
    if (sequence < segments.length && segments[sequence]?.part.id !== partId)
      segments.length = sequence;
  }

  function receive(dispatch: Dispatch): void {
    const { place, piece, serial } = dispatch;
    hasPieces = true;
    if (edge.add(dispatch)) {
      const part = partOf(place);
      if (piece) part.renditions = piece.tracks.map(({ rendition }) => rendition);
      parts.set(part.id, part);
      makeRoom(place.sequence, part.id);
      next = { part, serial: serial + (piece ? 1 : 0) };
    }
    changed();
  }

  async function follow(source: SourceAddress, own: NonNullable<typeof link>): Promise<void> {
    const { signal } = own.stop;
    for (; !signal.aborted; await delay(RELINK_MS, null, { ref: false })) {
      if (over && own.state === 'down') return;
      try {
        for await (const dispatch of dispatchesFrom(platform, source, signal)) {
          own.state = 'up';
          receive(dispatch);
        }
      } catch (err) {
        if (own.state === 'new' && !signal.aborted)
          log.warn(
            { err, hosts: source.hosts, port: source.port },
            'The ingest process cannot be reached, so a show plays as plain HLS',
          );
      }
      own.state = 'down';
      changed();
    }
  }

  function linkTo(source: SourceAddress | null | undefined): void {
    if (link?.id === source?.id) return;
    link?.stop.abort();
    link = source ? { id: source.id, stop: new AbortController(), state: 'new' } : undefined;
    if (link && source) void follow(source, link);
  }

  const refresh = oneAtATime(async () => {
    const [current] = await db.select().from(takes).where(eq(takes.id, take.id));
    for (const stored of await listedAfter(platform, take, parts, lastStored)) {
      makeRoom(stored.sequence, stored.part.id);
      if (stored.sequence === segments.length) {
        segments.push(stored);
        hasPieces &&= link?.state !== 'down';
      }
      lastStored = stored;
    }
    [loaded, over] = [true, current?.state !== 'open'];
    linkTo(closed ? null : current?.source);
    changed();
  });

  return {
    segments,
    parts,
    refresh,
    version: () => version,
    state() {
      if (!loaded) return 'unknown';
      if (over) return link && link.state !== 'down' ? 'ending' : 'ended';
      return link?.state === 'new' ? 'linking' : 'open';
    },
    tail: () => tail,
    file: edge.file,
    close() {
      closed = true;
      linkTo(null);
    },
  };
}
