import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';

const REPLIES = { DATA: '354 Go on', QUIT: '221 Bye' };

/** Answers one command at a time, each after a wait, and offers no pipelining. */
export async function startRelay(commandMs) {
  const relay = Object.assign(new EventEmitter(), { connections: 0 });
  async function talk(socket) {
    relay.connections++;
    const reply = (line) => delay(commandMs).then(() => socket.write(`${line}\r\n`));
    let recipient;
    let inMessage = false;
    await reply('220 Ready');
    for await (const line of createInterface({ input: socket, crlfDelay: Infinity })) {
      if (inMessage && line !== '.') continue;
      recipient = /^RCPT TO:<(.*)>/.exec(line)?.[1] ?? recipient;
      await reply(REPLIES[line] ?? '250 OK');
      if (inMessage) relay.emit('mail', recipient);
      inMessage = line === 'DATA';
    }
  }
  const server = createServer((socket) =>
    talk(socket.on('error', () => undefined)).catch(() => socket.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(relay, {
    url: `smtp://127.0.0.1:${server.address().port}`,
    close: () => server.close(),
  });
}
