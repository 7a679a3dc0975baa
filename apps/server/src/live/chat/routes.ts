import { answers } from '@houselights/contracts/answers';
import {
  CHAT_MAX_LENGTH,
  MAX_SLOW_MODE_S,
  MAX_TIMEOUT_S,
  type Moderation,
} from '@houselights/contracts/chat';
import { ACCESS_TOKEN_TTL_S } from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import { text } from '@houselights/contracts/schemas/fields';
import { and, eq } from 'drizzle-orm';
import { object, string, type Schema } from 'yup';
import {
  idField,
  idParams,
  NO_BODY,
  route,
  socketRoute,
  wholeNumber,
  type ServerModule,
} from '../../platform/http';
import { withShare, type Platform } from '../../platform/platform';
import { announceCardTip, cardTipRoute } from './cardTips';
import { requireStake } from './guests';
import { isWritten, removeWriting } from './entries';
import { enterRoom, listMembers } from './members';
import { postMessage } from './messages';
import { checkAuthority, moderate } from './moderation';
import { createRelay, type Relay } from './relay';
import { chatEntries, roomMembers } from './tables';
import { tipRoute, type TipServices } from './tips';

const MAX_SEQUENCE = 2 ** 31 - 1;
const ACTIONS = ['delete', 'timeOut', 'ban', 'pardon', 'promote', 'demote', 'slowMode'] as const;

const neededFor =
  (...actions: Moderation['action'][]) =>
  ([action]: unknown[], field: Schema): Schema =>
    actions.some((one) => one === action) ? (field.required() as Schema) : field;

const moderationBody = object({
  action: string().oneOf(ACTIONS).required(),
  userId: idField()
    .optional()
    .when('action', neededFor('timeOut', 'ban', 'pardon', 'demote')),
  userName: string().trim().max(200).when('action', neededFor('promote')),
  sequence: wholeNumber(1, MAX_SEQUENCE).when('action', neededFor('delete')),
  seconds: wholeNumber(0, MAX_TIMEOUT_S).when('action', ([action], field) =>
    action === 'slowMode'
      ? wholeNumber(0, MAX_SLOW_MODE_S).required()
      : action === 'timeOut'
        ? wholeNumber(1, MAX_TIMEOUT_S).required()
        : field,
  ),
});

export function chatModule(platform: Platform, services: TipServices): ServerModule {
  const { db, events, fanout, now } = platform;
  const processId = crypto.randomUUID();
  const relays = new Map<string, Relay>();

  function relayFor(roomId: string): Relay {
    const relay =
      relays.get(roomId) ??
      createRelay(
        withShare(platform, 'playback'),
        roomId,
        processId,
        () => void (relay.stop(), relays.delete(roomId)),
      );
    relays.set(roomId, relay);
    return relay;
  }
  const followAll = (): void =>
    relays.forEach((relay) => void (relay.followEntries(), relay.followRoom()));
  fanout.subscribe(
    'chatEntryAdded',
    ({ roomId }) => relays.get(roomId)?.followEntries(),
    followAll,
  );
  fanout.subscribe('roomChanged', ({ roomId }) => relays.get(roomId)?.followRoom(), followAll);
  fanout.subscribe('showChanged', ({ showId }) => relays.get(showId)?.followRoom(), followAll);
  fanout.subscribe(
    'standingLost',
    ({ userId }) => relays.forEach((relay) => relay.recheck(userId)),
    followAll,
  );

  events.on('orderPaid', async (tx, { orderId, kind }) => {
    if (kind === 'donation') await announceCardTip(tx, platform, orderId);
  });
  events.on('accountErasing', async (tx, { userId }) => {
    const written = await tx
      .selectDistinct({ roomId: chatEntries.roomId })
      .from(chatEntries)
      .where(eq(chatEntries.userId, userId))
      .orderBy(chatEntries.roomId);
    for (const { roomId } of written) await removeWriting(tx, platform, roomId, userId);
    await tx.delete(roomMembers).where(eq(roomMembers.userId, userId));
  });

  const inRoom = { access: 'user', params: idParams } as const;
  return {
    name: 'chat',
    close: () => relays.forEach((relay) => relay.stop()),
    exportUserData: async (userId) => ({
      chat: await db
        .select({
          programId: chatEntries.roomId,
          entry: chatEntries.happening,
          at: chatEntries.createdAt,
        })
        .from(chatEntries)
        .where(and(eq(chatEntries.userId, userId), isWritten)),
    }),
    routes: [
      tipRoute(platform, services),
      cardTipRoute(platform, services),
      route({
        ...inRoom,
        method: 'GET',
        url: '/api/rooms/:id',
        summary: 'What the caller may do in a show’s chat',
        answer: answers.roomStanding,
        note: '403 for someone who may not watch the show.',
        handler: async ({ caller, params }) => ({
          data: (await enterRoom(db, caller, params.id, now())).standing,
        }),
      }),
      socketRoute({
        ...inRoom,
        url: '/api/rooms/:id/socket',
        summary: 'Follow a show’s chat, state and viewer count',
        note: 'A WebSocket that sends `RoomUpdate`s as JSON. Give `after` to carry on from an entry.',
        query: object({ after: wholeNumber(0, MAX_SEQUENCE) }),
        async handler(socket, { caller, params, query }) {
          const visit = await enterRoom(db, caller, params.id, now());
          await relayFor(params.id).join(socket, visit, query.after);
          // Reconnecting checks the session and the ticket again. Spread out, so that a room never does it at once.
          const expiry = setTimeout(
            () => socket.close(),
            ACCESS_TOKEN_TTL_S * 1000 * (1 + Math.random()),
          ).unref();
          socket.once('close', () => clearTimeout(expiry));
        },
      }),
      route({
        ...inRoom,
        method: 'POST',
        url: '/api/rooms/:id/messages',
        summary: 'Write in a show’s chat',
        answer: NO_BODY,
        note: 'It arrives by the socket. 429 in slow mode or past the rate limit. The same `id` again is ignored.',
        status: 204,
        body: object({
          id: string().min(1).max(64),
          text: text({
            label: () => t('A message'),
            required: () => t('Write something first.'),
            max: CHAT_MAX_LENGTH,
          }),
        }),
        async handler({ caller, params, body }) {
          const visit = await enterRoom(db, caller, params.id, now());
          await requireStake(db, caller, visit);
          await db.transaction((tx) => postMessage(tx, platform, visit, body));
        },
      }),
      route({
        ...inRoom,
        method: 'POST',
        url: '/api/rooms/:id/moderation',
        summary: 'Delete, time out, ban, pardon, set slow mode, or name a moderator',
        answer: NO_BODY,
        status: 204,
        body: moderationBody,
        async handler({ caller, params, body }) {
          const visit = await enterRoom(db, caller, params.id, now());
          await db.transaction((tx) => moderate(tx, platform, visit, body as Moderation));
        },
      }),
      route({
        ...inRoom,
        method: 'GET',
        url: '/api/rooms/:id/members',
        summary: 'A room’s moderators, and who is banned or timed out',
        answer: answers.roomMembers,
        async handler({ caller, params }) {
          checkAuthority(await enterRoom(db, caller, params.id, now()), now());
          return { data: await listMembers(db, params.id, now()) };
        },
      }),
    ],
  };
}
