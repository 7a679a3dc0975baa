import type { ChatEntry, ChatHappening } from '@houselights/contracts/chat';
import { and, desc, eq, gt, inArray, sql, type SQL } from 'drizzle-orm';
import type { Db, Platform, Tx } from '../../platform/platform';
import { users } from '../../accounts/users';
import { chatEntries, rooms } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    chatEntryAdded: { roomId: string };
    /** Its slow mode or its audience has changed. */
    roomChanged: { roomId: string };
  }
}

export const chatter = { _id: users.id, userName: users.userName, avatarColor: users.avatarColor };

/** Locks the room, and takes the next number in it. */
export async function takeTurn(tx: Tx, showId: string): Promise<typeof rooms.$inferSelect> {
  const [room] = await tx
    .insert(rooms)
    .values({ showId, lastSequence: 1 })
    .onConflictDoUpdate({
      target: rooms.showId,
      set: { lastSequence: sql`${rooms.lastSequence} + 1` },
    })
    .returning();
  if (!room) throw new Error('The room was not written.');
  return room;
}

export async function addEntry(
  tx: Tx,
  { fanout, now }: Pick<Platform, 'fanout' | 'now'>,
  entry: {
    roomId: string;
    userId: string;
    happening: ChatHappening;
    clientId?: string;
    sequence?: number;
  },
): Promise<void> {
  const sequence = entry.sequence ?? (await takeTurn(tx, entry.roomId)).lastSequence;
  await tx.insert(chatEntries).values({ ...entry, sequence, createdAt: now() });
  await fanout.publish(tx, 'chatEntryAdded', { roomId: entry.roomId });
}

/** The newest entries after a number, oldest first. */
export async function entriesAfter(
  db: Db,
  roomId: string,
  after: number,
  limit: number,
): Promise<ChatEntry[]> {
  const rows = await db
    .select({ sequence: chatEntries.sequence, happening: chatEntries.happening, user: chatter })
    .from(chatEntries)
    .innerJoin(users, eq(users.id, chatEntries.userId))
    .where(and(eq(chatEntries.roomId, roomId), gt(chatEntries.sequence, after)))
    .orderBy(desc(chatEntries.sequence))
    .limit(limit);
  return rows.reverse().map(({ happening, ...entry }) => ({ ...happening, ...entry }));
}

export const isWritten: SQL = inArray(sql`${chatEntries.happening} ->> 'kind'`, ['message', 'tip']);

/** Deletes what a user wrote, or one entry of it, and takes it off everyone's screen. */
export async function removeWriting(
  tx: Tx,
  platform: Platform,
  roomId: string,
  userId: string,
  sequence?: number,
): Promise<void> {
  const turn = await takeTurn(tx, roomId);
  const gone = await tx
    .delete(chatEntries)
    .where(
      and(
        eq(chatEntries.roomId, roomId),
        eq(chatEntries.userId, userId),
        isWritten,
        sequence === undefined ? undefined : eq(chatEntries.sequence, sequence),
      ),
    )
    .returning({ sequence: chatEntries.sequence });
  if (gone.length === 0) return;
  const happening: ChatHappening = {
    kind: 'removed',
    sequences: gone.map((entry) => entry.sequence),
  };
  await addEntry(tx, platform, { roomId, userId, happening, sequence: turn.lastSequence });
}
