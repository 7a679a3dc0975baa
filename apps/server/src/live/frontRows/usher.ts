/** MediaMTX checks a connection only as it begins, so the usher walks the rows every second. */
import { and, eq, inArray, notExists } from 'drizzle-orm';
import { inShare, type Platform } from '../../platform/platform';
import type { Playbacks } from '../../video/playback';
import { hostings } from '../shows';
import { controlOf, webRtcPeer, type Path, type Session } from './control';
import { openRows } from './rows';
import { frontRows, seats, type MediaServer, type Seat } from './tables';

/** Rounds for which something may be missing, since it may be on its way. */
const PATIENCE = { answeredSeat: 2, reservedSeat: 10, reader: 10 };

/** Counts for how many rounds in a row each thing has been named. */
function createTally(): (names: string[]) => Map<string, number> {
  let counts = new Map<string, number>();
  return (names) => (counts = new Map(names.map((name) => [name, (counts.get(name) ?? 0) + 1])));
}

const seatOf = ({ query }: Session): string | null => new URLSearchParams(query).get('seat');

export interface Usher {
  /** Throws if MediaMTX does not answer. */
  look(server: MediaServer): Promise<{ paths: Path[]; sessions: Session[] }>;
  /** Ends what should not be going on, of what was seen, and frees the seats of those who have gone. */
  act(server: MediaServer, seen: { paths: Path[]; sessions: Session[] }): Promise<void>;
}

export function createUsher(platform: Platform, playbacks: Playbacks): Usher {
  const { db, now } = platform;
  const [tallyEmpty, tallyUnread] = [createTally(), createTally()];

  async function rightful(server: MediaServer, all: Seat[]): Promise<Set<string>> {
    const kept = new Set<string>();
    if (all.length === 0) return kept;
    for (const row of await openRows(db, now(), eq(frontRows.serverUrl, server.url))) {
      const inRow = all.filter((seat) => seat.broadcastId === row.broadcastId);
      if (inRow.length === 0) continue;
      const leases = inRow.map((seat) => seat.leaseId);
      const admitted = new Set(
        await inShare('playback', () => playbacks.stillAdmitted(leases, row.showId)),
      );
      for (const seat of inRow) if (admitted.has(seat.leaseId)) kept.add(seat.id);
    }
    return kept;
  }

  return {
    async look(server) {
      const control = controlOf(platform, server);
      const paths = await control.paths();
      return { paths, sessions: paths.length > 0 ? await control.sessions() : [] };
    },

    async act(server, { paths, sessions }) {
      const control = controlOf(platform, server);
      const here = eq(frontRows.serverUrl, server.url);
      // Read after the connections were listed, each of which had its seat before it began.
      const all = (
        await db
          .select({ seat: seats })
          .from(seats)
          .innerJoin(frontRows, eq(frontRows.broadcastId, seats.broadcastId))
          .where(here)
      ).map(({ seat }) => seat);
      const kept = await rightful(server, all);
      const viewers = sessions.filter(seatOf);
      const intruders = viewers.filter((session) => !kept.has(seatOf(session) ?? ''));

      // The process that took such a stream in has died. Its encoder must find out, and reconnect.
      const unread = paths.filter(({ name, ready, readers }) => {
        const isViewer = (id: string): boolean => viewers.some((session) => session.id === id);
        return ready && /^(whip|srt)\//.test(name) && readers.every(({ id }) => isViewer(id));
      });
      const unreadFor = tallyUnread(unread.map(({ name }) => name));
      await Promise.all([
        ...intruders.map(({ id }) => control.kick(webRtcPeer(id))),
        ...unread.map(
          ({ name, source }) =>
            source && (unreadFor.get(name) ?? 0) >= PATIENCE.reader && control.kick(source),
        ),
      ]);

      const filled = new Set(viewers.map(seatOf));
      const emptyFor = tallyEmpty(all.map(({ id }) => id).filter((id) => !filled.has(id)));
      const freed = all
        .filter(
          ({ id, sessionId }) =>
            !kept.has(id) ||
            (emptyFor.get(id) ?? 0) >= (sessionId ? PATIENCE.answeredSeat : PATIENCE.reservedSeat),
        )
        .map(({ id }) => id);
      if (freed.length > 0) await db.delete(seats).where(inArray(seats.id, freed));
      if (paths.length === 0) return;
      const holder = db
        .select()
        .from(hostings)
        .where(eq(hostings.broadcastId, frontRows.broadcastId));
      await db.delete(frontRows).where(and(here, notExists(holder)));
    },
  };
}
