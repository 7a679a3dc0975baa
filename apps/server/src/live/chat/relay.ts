import type { ChatEntry, Room, RoomUpdate } from '@houselights/contracts/chat';
import { setTimeout as delay } from 'node:timers/promises';
import { mayWatch } from '../../catalogue/entitlements';
import type { Socket } from '../../platform/http';
import { oneAtATime, type Platform } from '../../platform/platform';
import { describeRoom, recordAudience, RECOUNT_MS } from './audience';
import { entriesAfter } from './entries';
import type { Visit } from './members';

/** One process's part of a room: it reads each change once, and sends it to all of its sockets. */
export interface Relay {
  /** `after` is the last entry that the client has. */
  join(socket: Socket, visit: Visit, after?: number): Promise<void>;
  followEntries(): void;
  followRoom(): void;
  /** Closes the sockets that they hold as more than a viewer. Reconnecting checks their standing again. */
  recheck(userId: string): void;
  stop(): void;
}

const ENTRIES_KEPT = 1000;
const HISTORY_SHOWN = 50;
/** In a busy room, entries travel together: the cost is in the number of sends, not their size. */
const BATCH_MS = 100;
/** Each socket puts the batches further apart, so that the sends stay under this. */
const SENDS_A_SECOND = 25_000;
const TICK_MS = 1000;
/** A client this far behind is cut off, and catches up when it reconnects. */
const MAX_UNSENT_BYTES = 512 * 1024;
/** The code with which a socket is refused on joining, too. */
const FORBIDDEN = 4403;

export function createRelay(
  platform: Platform,
  roomId: string,
  processId: string,
  onEmpty: () => void,
): Relay {
  const { db, log } = platform;
  const present = new Map<Socket, Visit>();
  let kept: ChatEntry[] = [];
  /** Every entry after `floor` is in `kept`, up to `sequence`. */
  let [floor, sequence] = [0, 0];
  let room: Room | undefined;
  let joining = 0;
  let stopped = false;
  let counted = { viewers: 0, ticksAgo: 0 };

  const attempt = (work: () => Promise<void>) => (): void =>
    void work().catch(
      (err: unknown) => stopped || log.warn({ err, roomId }, 'Could not follow a chat room'),
    );

  function send(sockets: Iterable<Socket>, update: RoomUpdate): void {
    const bytes = Buffer.from(JSON.stringify(update));
    for (const socket of sockets) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else socket.send(bytes, { binary: false });
    }
  }

  /** Sends out those whose only way in was to moderate. */
  async function showOut(entries: ChatEntry[]): Promise<void> {
    const dismissed = new Set(
      entries
        .filter(({ kind }) => kind === 'demoted' || kind === 'banned')
        .map(({ user }) => user._id),
    );
    if (dismissed.size === 0) return;
    for (const [socket, { userId, show, standing }] of present) {
      if (!dismissed.has(userId) || standing.role === 'host') continue;
      if (await mayWatch(db, { userId, role: 'user' }, show, platform.now())) continue;
      present.delete(socket);
      socket.close(FORBIDDEN);
    }
  }

  const readEntries = oneAtATime(async () => {
    const entries = await entriesAfter(db, roomId, sequence, ENTRIES_KEPT);
    if (entries.length === 0) return;
    const removed = new Set(
      entries.flatMap((entry) => (entry.kind === 'removed' ? entry.sequences : [])),
    );
    const all = [...kept.filter((entry) => !removed.has(entry.sequence)), ...entries];
    kept = all.slice(-ENTRIES_KEPT);
    if (all.length >= ENTRIES_KEPT) floor = (kept[0]?.sequence ?? 1) - 1;
    sequence = entries.at(-1)?.sequence ?? sequence;
    const nextBatch = present.size > 0 && delay(BATCH_MS + (present.size * 1000) / SENDS_A_SECOND);
    send(present.keys(), { type: 'entries', entries });
    await showOut(entries);
    await nextBatch;
  });

  const readRoom = oneAtATime(async () => {
    const before = JSON.stringify(room);
    room = await describeRoom(platform, roomId);
    if (JSON.stringify(room) !== before) send(present.keys(), { type: 'room', room });
  });

  const tick = oneAtATime(async () => {
    const audience = [...present.values()].filter(({ userId, show }) => userId !== show.ownerId);
    const viewers = new Set(audience.map(({ userId }) => userId)).size;
    if (viewers !== counted.viewers || ++counted.ticksAgo * TICK_MS >= RECOUNT_MS) {
      await recordAudience(platform, { roomId, processId, viewers });
      counted = { viewers, ticksAgo: 0 };
      // Makes good any read that failed.
      await readEntries();
    }
    if (present.size + joining + counted.viewers === 0) onEmpty();
  });
  const ticker = setInterval(attempt(tick), TICK_MS);

  return {
    followEntries: attempt(readEntries),
    followRoom: attempt(readRoom),
    recheck(userId) {
      for (const [socket, visit] of present) {
        if (visit.userId !== userId || visit.standing.role === 'viewer') continue;
        present.delete(socket);
        socket.close();
      }
    },
    stop() {
      stopped = true;
      clearInterval(ticker);
    },
    async join(socket, visit, after) {
      joining++;
      // An empty relay may not have loaded yet; any other is up to date.
      await (
        present.size > 0 ? Promise.resolve() : Promise.all([readEntries(), readRoom()])
      ).finally(() => joining--);
      if (!room || socket.readyState !== socket.OPEN) return;
      const fresh = after === undefined || after < floor;
      const entries = fresh
        ? kept.filter(({ kind }) => kind !== 'removed').slice(-HISTORY_SHOWN)
        : kept.filter((entry) => entry.sequence > after);
      send([socket], { type: 'welcome', room, standing: visit.standing, entries, sequence, fresh });
      present.set(socket, visit);
      socket.once('close', () => present.delete(socket));
    },
  };
}
