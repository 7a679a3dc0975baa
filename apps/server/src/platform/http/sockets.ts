import { ErrorCode } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import {
  SOCKET_PROTOCOL,
  SOCKET_TOKEN_PREFIX,
  REFUSED_CLOSE_BASE,
  type LongRefusal,
} from '@houselights/contracts/sockets';
import websocket, { type WebSocket } from '@fastify/websocket';
import type { FastifyBaseLogger, FastifyInstance, FastifyRequest } from 'fastify';
import type { AnyObjectSchema } from 'yup';
import { networkOf } from './network';
import { refuse, Refused } from './refusals';
import {
  NO_BODY,
  route,
  type Caller,
  type Route,
  type RouteAccess,
  type RouteDefinition,
} from './route';

export type Socket = WebSocket;

const MAX_MESSAGE_BYTES = 1024 * 1024;
const PING_MS = 30_000;
const CLOSE_REASON_BYTES = 123;
const SERVER_ERROR = 1011;
const MOST_OF_A_USER = 20;
/** Of guests alone, whose sessions anyone can make. A campus has one address. */
const MOST_OF_A_NETWORK = 2000;
const GOODBYE_MS = 2000;

type Schema = AnyObjectSchema | undefined;
type Definition<A extends RouteAccess, P extends Schema, Q extends Schema> = RouteDefinition<
  A,
  P,
  Q,
  undefined
>;

/**
 * Declares a WebSocket. Access is checked before the upgrade. Nothing is read from the socket until
 * the handler has settled, and a refusal that it throws closes the socket.
 */
export function socketRoute<
  A extends RouteAccess,
  P extends Schema = undefined,
  Q extends Schema = undefined,
>({
  handler,
  ...definition
}: Pick<Definition<A, P, Q>, 'url' | 'access' | 'summary' | 'note' | 'params' | 'query'> & {
  handler(
    socket: Socket,
    call: Omit<Parameters<Definition<A, P, Q>['handler']>[0], 'body' | 'reply'>,
  ): Promise<void>;
}): Route {
  const declared = route<A, typeof NO_BODY, P, Q>({
    ...definition,
    method: 'GET',
    status: 101,
    answer: NO_BODY,
    handler() {
      throw new Refused(
        426,
        ErrorCode.invalidRequest,
        t('This address takes only WebSocket connections.'),
      );
    },
  });
  return { ...declared, onSocket: handler as Route['onSocket'] };
}

/** A refusal closes with 4000 plus its status, and as much of its message as fits. */
export function closeWith(
  socket: Socket,
  error: unknown,
  log: Pick<FastifyBaseLogger, 'error'>,
): void {
  socket.resume();
  if (!(error instanceof Refused)) {
    log.error({ err: error }, 'A socket failed');
    return socket.close(SERVER_ERROR);
  }
  const reason = new TextDecoder().decode(
    Buffer.from(error.message).subarray(0, CLOSE_REASON_BYTES),
    { stream: true },
  );
  // 123 bytes hold only some 60 Arabic letters, or 40 Japanese ones.
  if (reason !== error.message)
    socket.send(JSON.stringify({ refusal: error.message } satisfies LongRefusal));
  socket.close(REFUSED_CLOSE_BASE + error.status, reason);
}

/** Counts the open sockets of one route, and refuses one too many of a user, or of a network's guests. */
export function countSockets(): (socket: Socket, caller: Caller | null, ip: string) => void {
  const open = new Map<string, number>();
  function count(socket: Socket, who: string, most: number, tooMany: () => string): void {
    const before = open.get(who) ?? 0;
    if (before >= most) {
      // It is not counted, so it must not stay by leaving the goodbye unanswered.
      setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
      throw refuse.tooMany(tooMany(), PING_MS / 1000);
    }
    open.set(who, before + 1);
    socket.once('close', () => {
      const left = (open.get(who) ?? 1) - 1;
      if (left > 0) open.set(who, left);
      else open.delete(who);
    });
  }
  return (socket, caller, ip) => {
    if (caller) {
      count(socket, caller.userId, MOST_OF_A_USER, () =>
        t('You have this open in too many places. Close one, and try again.'),
      );
    }
    if (!caller || caller.guest) {
      count(socket, networkOf(ip), MOST_OF_A_NETWORK, () =>
        t('Too many guests are connected from your network. Log in to join.'),
      );
    }
  };
}

/** A browser can set no header on a WebSocket, so it offers their values as subprotocols. */
export const offeredAsProtocol = (
  { headers }: FastifyRequest,
  prefix: string,
): string | undefined =>
  headers['sec-websocket-protocol']
    ?.split(/\s*,\s*/)
    .find((name) => name.startsWith(prefix))
    ?.slice(prefix.length);

export function adoptSocketToken(request: FastifyRequest): void {
  const token = offeredAsProtocol(request, SOCKET_TOKEN_PREFIX);
  if (token !== undefined) request.headers['x-auth-token'] = token;
}

export async function acceptSockets(app: FastifyInstance): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES, handleProtocols: () => SOCKET_PROTOCOL },
    // Every client reconnects by itself, and one that is slow to say goodbye must not hold up a stop.
    preClose(done) {
      for (const client of app.websocketServer.clients) client.terminate();
      app.websocketServer.close(() => done());
    },
  });
  const unanswered = new WeakSet<Socket>();
  const pinger = setInterval(() => {
    for (const client of app.websocketServer.clients) {
      if (unanswered.has(client)) client.terminate();
      unanswered.add(client);
      client.once('pong', () => unanswered.delete(client)).ping();
    }
  }, PING_MS).unref();
  app.addHook('onClose', async () => clearInterval(pinger));
}
