import { t } from '@houselights/contracts/i18n';
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';
import { addEntry, takeTurn } from './entries';
import type { Visit } from './members';
import { chatEntries } from './tables';

const BURST = { messages: 5, windowS: 10 };

/** Throws unless the visitor may write now. */
export function checkVoice(visit: Visit, now: Date): void {
  const { show: item } = visit;
  if (item.show?.state === 'cancelled') throw refuse.conflict(t('This event was cancelled.'));
  checkNotSilenced(visit, now);
}

export function checkNotSilenced({ standing }: Visit, now: Date): void {
  if (standing.banned) throw refuse.forbidden(t('You are banned from this chat.'));
  if (standing.timedOutUntil) {
    const leftS = Math.ceil((Date.parse(standing.timedOutUntil) - now.getTime()) / 1000);
    throw refuse.forbidden(
      leftS < 120
        ? t('You are timed out for another {seconds} s.', { seconds: leftS })
        : t('You are timed out for another {minutes, plural, one {# minute} other {# minutes}}.', {
            minutes: Math.ceil(leftS / 60),
          }),
    );
  }
}

export async function postMessage(
  tx: Tx,
  platform: Platform,
  visit: Visit,
  { id: clientId, text }: { id?: string; text: string },
): Promise<void> {
  const { userId, show, standing } = visit;
  const now = platform.now();
  checkVoice(visit, now);
  const room = await takeTurn(tx, show.id);
  const latest = await tx
    .select({ clientId: chatEntries.clientId, createdAt: chatEntries.createdAt })
    .from(chatEntries)
    .where(
      and(
        eq(chatEntries.userId, userId),
        eq(chatEntries.roomId, show.id),
        isNotNull(chatEntries.clientId),
      ),
    )
    .orderBy(desc(chatEntries.sequence))
    .limit(BURST.messages);
  if (latest.some((message) => message.clientId === clientId)) return;

  const waitS = (messagesAgo: number, windowS: number): number => {
    const sentAt = latest[messagesAgo - 1]?.createdAt;
    return sentAt && standing.role === 'viewer'
      ? Math.ceil(windowS - (now.getTime() - sentAt.getTime()) / 1000)
      : 0;
  };
  const [slowS, burstS] = [
    room.slowModeS && waitS(1, room.slowModeS),
    waitS(BURST.messages, BURST.windowS),
  ];
  if (slowS > 0)
    throw refuse.tooMany(t('Slow mode is on. You can write again in {slowS} s.', { slowS }), slowS);
  if (burstS > 0)
    throw refuse.tooMany(
      t('That is a lot at once. You can write again in {burstS} s.', { burstS }),
      burstS,
    );

  await addEntry(tx, platform, {
    roomId: show.id,
    userId,
    clientId: clientId ?? '',
    sequence: room.lastSequence,
    happening: { kind: 'message', role: standing.role, text },
  });
}
