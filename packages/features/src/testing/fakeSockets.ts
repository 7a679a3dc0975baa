import type { Connection, SocketEvent } from '../runtime/sockets';
import type { Services } from '../runtime/store';

export interface FakeSocket {
  path: string;
  accessToken: string;
  sent: Blob[];
  unsentBytes: number;
  closed: boolean;
  emit(event: SocketEvent): void;
}

/** Pass `openSocket` among a tab's services; `opened` gains each socket that a saga opens. */
export function createFakeSockets(): Pick<Services, 'openSocket'> & { opened: FakeSocket[] } {
  const opened: FakeSocket[] = [];
  function openSocket(path: string, accessToken: string): Connection {
    const listeners = new Set<(event: SocketEvent) => void>();
    const socket: FakeSocket = {
      path,
      accessToken,
      sent: [],
      unsentBytes: 0,
      closed: false,
      emit: (event) => listeners.forEach((listener) => listener(event)),
    };
    opened.push(socket);
    return {
      listen: (listener) => (listeners.add(listener), () => void listeners.delete(listener)),
      send: (bytes) => void socket.sent.push(bytes),
      unsentBytes: () => socket.unsentBytes,
      close: () => void (socket.closed = true),
    };
  }
  return { opened, openSocket };
}
