import { voice } from '@houselights/contracts/i18n';
import {
  REFUSED_CLOSE_BASE,
  SOCKET_LANGUAGE_PREFIX,
  SOCKET_PROTOCOL,
  SOCKET_TOKEN_PREFIX,
  type LongRefusal,
} from '@houselights/contracts/sockets';
import type { SagaGenerator } from 'typed-redux-saga';
import { service, type Subscribe } from '../store';

export type SocketEvent =
  | { type: 'open' }
  | { type: 'message'; data: unknown }
  /** `refusal` is set when the server turned us away, and trying again would not help. */
  | { type: 'closed'; refusal?: string };

export interface Connection {
  listen: Subscribe<SocketEvent>;
  send(bytes: Blob): void;
  /** What has been sent but has not yet left this device. */
  unsentBytes(): number;
  close(): void;
}

declare module '../store/services' {
  interface Services {
    openSocket?(path: string, accessToken: string): Connection;
  }
}

const SLOWEST_RETRY_MS = 8000;
const MOST_MESSAGE_BYTES = 256 * 1024;

export function openSocket(path: string, accessToken: string): Connection {
  const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + path, [
    SOCKET_PROTOCOL,
    SOCKET_TOKEN_PREFIX + accessToken,
    SOCKET_LANGUAGE_PREFIX + voice().language,
  ]);
  return {
    listen(listener) {
      const stop = new AbortController();
      const { signal } = stop;
      let longRefusal: string | undefined;
      socket.addEventListener('open', () => listener({ type: 'open' }), { signal });
      socket.addEventListener(
        'message',
        (event) => {
          const data = JSON.parse(event.data as string) as Partial<LongRefusal>;
          if (data.refusal) longRefusal = data.refusal;
          else listener({ type: 'message', data });
        },
        { signal },
      );
      socket.addEventListener(
        'close',
        ({ code, reason }) =>
          listener({
            type: 'closed',
            refusal:
              Math.floor((code - REFUSED_CLOSE_BASE) / 100) === 4
                ? (longRefusal ?? reason)
                : undefined,
          }),
        { signal },
      );
      // A socket can take minutes to notice that its network has gone.
      addEventListener('offline', () => listener({ type: 'closed' }), { signal });
      return () => stop.abort();
    },
    send(bytes) {
      for (
        let at = 0;
        at < bytes.size && socket.readyState === socket.OPEN;
        at += MOST_MESSAGE_BYTES
      ) {
        socket.send(bytes.slice(at, at + MOST_MESSAGE_BYTES));
      }
    },
    unsentBytes: () => socket.bufferedAmount,
    close: () => socket.close(),
  };
}

/** A browser hides why a socket was refused. Make a plain call first: it says why, and renews the token. */
export function* connect(path: string): SagaGenerator<Connection> {
  return ((yield* service('openSocket')) ?? openSocket)(
    path,
    (yield* service('session')).accessToken() ?? '',
  );
}

/** Grows with each failure, and is spread out so that a room does not come back all at once. */
export function retryDelayMs(failures: number): number {
  return Math.min(SLOWEST_RETRY_MS, 1000 * 2 ** failures) * (0.5 + Math.random() / 2);
}
