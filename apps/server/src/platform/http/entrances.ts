/**
 * Node takes one new connection from each listening socket in a turn of its loop. When turns are long,
 * viewers and health checks would wait behind thousands of others before the server knew who they were.
 * So it listens on several copies of its socket.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

const COPIES = 7;
/** Node copies a socket only to send it to another process. This one sends it back. */
const RETURN = `process.on('message', (message, handle) => process.send(message, handle))`;

/** Opens more ways into a server that is listening. Each must be closed with it. */
export async function openEntrances(server: Server, backlog: number): Promise<Server[]> {
  const child = spawn(process.execPath, ['-e', RETURN], {
    env: {},
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const entrances: Server[] = [];
  while (entrances.length < COPIES) {
    // Not the server itself, which would take connections in the child.
    child.send('copy', (server as Server & { _handle: Server })._handle);
    const [, copy] = await once(child, 'message');
    const entrance = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
      server.emit('connection', socket),
    );
    entrances.push(entrance.listen(copy, backlog));
  }
  child.disconnect();
  return entrances;
}
