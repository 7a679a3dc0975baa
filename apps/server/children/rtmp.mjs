/**
 * Takes RTMP connections and hands their streams to the parent process as FLV. It runs apart, so
 * that nothing a stranger sends can stop the site. Only node-media-server's protocol is used: its
 * server would also play streams to anyone, and accepts a publisher before the key can be checked.
 */
import { createServer } from 'node:net';
import Flv from 'node-media-server/src/protocol/flv.js';
import Rtmp from 'node-media-server/src/protocol/rtmp.js';

const [host, port] = process.argv.slice(2);
/** What a connection may take, in time and bytes, before it has shown a good key. */
const GREETING = { ms: 15_000, bytes: 1024 * 1024 };

const connections = new Map();
let lastId = 0;

function welcome(socket) {
  const id = ++lastId;
  const rtmp = new Rtmp();
  const confirm = rtmp.respondPublish.bind(rtmp);
  const deadline = setTimeout(() => socket.destroy(), GREETING.ms);
  const send = (bytes) => process.send({ type: 'bytes', id, bytes });
  let stage = 'greeting';

  rtmp.respondPublish = () => undefined;
  rtmp.onConnectCallback = () => undefined;
  rtmp.onPlay = () => socket.destroy();
  rtmp.onOutputCallback = (bytes) => socket.writable && socket.write(bytes);
  rtmp.onPacketCallback = (packet) => stage === 'publishing' && send(Flv.createMessage(packet));
  rtmp.onPushCallback = () => {
    if (stage !== 'greeting') return socket.destroy();
    stage = 'asking';
    process.send({ type: 'publish', id, address: `${rtmp.streamName} ${rtmp.streamApp}` });
  };

  connections.set(id, {
    accept() {
      stage = 'publishing';
      clearTimeout(deadline);
      send(Flv.createHeader(true, true));
      confirm();
    },
    drop({ reason }) {
      stage = 'dropped';
      if (reason)
        rtmp.sendStatusMessage(rtmp.streamId, 'error', 'NetStream.Publish.BadName', reason);
      socket.destroySoon();
    },
  });

  socket.on('data', (bytes) => {
    try {
      if (stage !== 'publishing' && socket.bytesRead > GREETING.bytes) socket.destroy();
      else if (rtmp.parserData(bytes)) socket.destroy();
    } catch {
      socket.destroy();
    }
  });
  socket.on('error', () => socket.destroy());
  socket.on('close', () => {
    clearTimeout(deadline);
    connections.delete(id);
    if (stage !== 'greeting') process.send({ type: 'closed', id });
  });
}

const server = createServer({ noDelay: true }, welcome)
  .on('listening', () => process.send({ type: 'listening', port: server.address().port }))
  .on('error', ({ code }) => process.send({ type: 'failed', code }, () => process.exit(1)))
  .listen(Number(port), host);

process.on('message', (order) => connections.get(order.id)?.[order.type](order));
process.on('disconnect', () => process.exit(0));
// Ctrl-C reaches every process of the terminal; the parent says when this one ends.
process.on('SIGINT', () => undefined);
