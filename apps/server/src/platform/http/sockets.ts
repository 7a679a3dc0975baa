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
import { Refused } from './refusals';
import { NO_BODY, route, type Route, type RouteAccess, type RouteDefinition } from './route';

export type Socket = WebSocket;

const MAX_MESSAGE_BYTES = 1024 * 1024;
const PING_MS = 30_000;
const CLOSE_REASON_BYTES = 123;
const SERVER_ERROR = 1011;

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
