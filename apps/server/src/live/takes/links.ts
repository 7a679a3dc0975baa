/**
 * How pieces get from the process that takes in a broadcast to those that serve it, past the store and
 * the database. It is TLS with a key that both derive from the site's secret, so neither needs a certificate.
 */
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { connect, createServer, type Server, type TLSSocket } from 'node:tls';
import { deserialize, serialize } from 'node:v8';
import { readSettings, recordsOf, setting, type Platform } from '../../platform/platform';
import type { Piece, Place, Slice } from './slices';
import type { SourceAddress } from './tables';

/** A piece, the end of a slice, or both. */
export interface Dispatch {
  place: Place;
  /** How many pieces came before it in its slice, and in its part. */
  index: number;
  serial: number;
  piece?: Piece;
  closes?: Pick<Slice, 'durationS' | 'repeated'>;
}

/** One connection's dispatches. A follower first gets those that have not been forgotten. */
export interface Channel {
  address: SourceAddress;
  send(dispatch: Dispatch): void;
  forgetBefore(sequence: number): void;
  close(): void;
}

export interface Outlet {
  open(): Promise<Channel>;
}

const TLS = { ciphers: 'ECDHE-PSK-CHACHA20-POLY1305', maxVersion: 'TLSv1.2' } as const;
const LENGTH_BYTES = 4;
const HANDSHAKE_MS = 3000;
/** A link that is silent for this long is made anew, in case its other end has gone without a word. */
const SILENT_MS = 10_000;
/** A follower that is this far behind is cut off, and comes back. */
const MOST_WAITING_BYTES = 192 * 1024 * 1024;

const keyFor = ({ key }: Pick<Platform, 'key'>, id: string): Buffer =>
  createHmac('sha256', key('live links')).update(id).digest();

function hostsOf({ address }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [address];
  return Object.values(networkInterfaces())
    .flatMap((all) => all ?? [])
    .filter((one) => one.family === 'IPv4' || (address === '::' && !one.scopeid))
    .map((one) => one.address);
}

/** Its port is open only while the process has a broadcast. */
export function createOutlet(platform: Pick<Platform, 'config' | 'key' | 'log'>): Outlet {
  const { config, log } = platform;
  const given = readSettings(config.env, {
    LIVE_LINK_HOST: setting.text(),
    LIVE_LINK_PORT: setting.integer(0, 65535).default(0),
  });
  const channels = new Map<string, (follower: TLSSocket) => void>();
  const asked = new WeakMap<TLSSocket, string>();
  let listening: Promise<Server | undefined> | undefined;

  async function listen(): Promise<Server | undefined> {
    const server = createServer({
      ...TLS,
      noDelay: true,
      handshakeTimeout: HANDSHAKE_MS,
      pskCallback(socket, id) {
        asked.set(socket, id);
        return channels.has(id) ? keyFor(platform, id) : null;
      },
    });
    server.on('connection', (socket: Socket) => socket.unref());
    server.on('tlsClientError', (_error, socket) => socket.destroy());
    server.on('secureConnection', (socket) => {
      const join = channels.get(asked.get(socket) ?? '');
      socket.on('error', () => undefined).resume();
      return join ? join(socket) : socket.destroy();
    });
    server.on('error', (err) =>
      log.warn({ err }, 'LIVE_LINK_PORT cannot be opened, so shows play as plain HLS'),
    );
    server.listen(given.LIVE_LINK_PORT, config.host).unref();
    return once(server, 'listening').then(
      () => server,
      () => undefined,
    );
  }

  return {
    async open() {
      const id = crypto.randomUUID();
      const followers = new Set<TLSSocket>();
      let kept: { sequence: number; bytes: Buffer }[] = [];
      channels.set(id, (follower) => {
        followers.add(follower.on('close', () => followers.delete(follower)));
        for (const { bytes } of kept) follower.write(bytes);
      });
      const server = await (listening ??= listen());
      const bound = server?.address() as AddressInfo | undefined;
      const hosts = !bound ? [] : given.LIVE_LINK_HOST ? [given.LIVE_LINK_HOST] : hostsOf(bound);
      return {
        address: { id, hosts, port: bound?.port ?? 0 },
        send(dispatch) {
          const bytes = Buffer.concat([Buffer.alloc(LENGTH_BYTES), serialize(dispatch)]);
          bytes.writeUInt32BE(bytes.length);
          kept.push({ sequence: dispatch.place.sequence, bytes });
          for (const follower of followers) {
            if (follower.writableLength > MOST_WAITING_BYTES) follower.destroy();
            else follower.write(bytes);
          }
        },
        forgetBefore: (sequence) => void (kept = kept.filter((one) => one.sequence >= sequence)),
        close() {
          if (!channels.delete(id)) return;
          for (const follower of followers) follower.destroySoon();
          followers.clear();
          if (channels.size > 0) return;
          server?.close();
          listening = undefined;
        },
      };
    },
  };
}

/** Tries each of the source's hosts: only the right one knows the key. */
async function reach(platform: Pick<Platform, 'key'>, source: SourceAddress): Promise<TLSSocket> {
  const { id, hosts, port } = source;
  const sockets = hosts.map((host) => {
    const socket = connect({
      ...TLS,
      host,
      port,
      pskCallback: () => ({ identity: id, psk: keyFor(platform, id) }),
      checkServerIdentity: () => undefined,
    });
    return socket
      .on('error', () => undefined)
      .setTimeout(HANDSHAKE_MS)
      .on('timeout', () => socket.destroy(new Error(`${host} is silent on port ${port}.`)))
      .unref();
  });
  const first = await Promise.any(
    sockets.map((socket) => once(socket, 'secureConnect').then(() => socket)),
  );
  for (const socket of sockets) if (socket !== first) socket.destroy();
  return first.setTimeout(SILENT_MS);
}

/** Ends when the source does, and throws if it cannot be reached or the link breaks. */
export async function* dispatchesFrom(
  platform: Pick<Platform, 'key'>,
  source: SourceAddress,
  signal: AbortSignal,
): AsyncGenerator<Dispatch> {
  const socket = await reach(platform, source);
  const leave = (): void => void socket.destroy();
  signal.addEventListener('abort', leave);
  try {
    signal.throwIfAborted();
    for await (const record of recordsOf(socket, LENGTH_BYTES, (start) => start.readUInt32BE(0)))
      yield deserialize(record.subarray(LENGTH_BYTES)) as Dispatch;
  } finally {
    signal.removeEventListener('abort', leave);
    leave();
  }
}
