/** Everything that is said to MediaMTX. */
import { passFor, type Deed, type Signer } from './passes';
import { LOOPBACK } from './ports';
import type { MediaServer } from './tables';

/** A connection, as a path names its source and its readers. */
export interface Peer {
  type: string;
  id: string;
}

export interface Path {
  name: string;
  ready: boolean;
  source: Peer | null;
  /** Codecs, such as `H264` and `Opus`. */
  tracks: string[];
  readers: Peer[];
}

export interface Session {
  id: string;
  query: string;
}

export type Answered = { sdp: string; sessionId: string } | { status: number };

const PATIENCE_MS = 2000;
const ALL = '?itemsPerPage=1000000';
const KICKS: Record<string, string> = { webrtcsession: 'webrtcsessions', srtconn: 'srtconns' };

function authorization(signer: Signer, deed: Deed): string {
  const { user, password } = passFor(signer, deed);
  return `Basic ${btoa(`${user}:${password}`)}`;
}

/** Null for what is not there. */
async function ask<T>(
  signer: Signer,
  url: string,
  call: string,
  method = 'GET',
  changes?: object,
): Promise<T | null> {
  const response = await fetch(new URL(`/v3/${call}`, url), {
    method,
    body: changes && JSON.stringify(changes),
    headers: { authorization: authorization(signer, { action: 'api' }) },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const body = await response.text();
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`MediaMTX answered ${response.status}`);
  return JSON.parse(body || 'null') as T;
}

const portOf = (address: unknown): number => Number(/:(\d+)$/.exec(String(address))?.[1]);

/** Reads its ports, and throws unless it is set to ask us before it shows anything. */
export async function describeServer(
  signer: Signer,
  url: string,
): Promise<MediaServer & { udpPort: number; namesItself: boolean }> {
  const given = await ask<Record<string, unknown>>(signer, url, 'config/global/get');
  if (!given) throw new Error('That is not MediaMTX’s control API');
  if (given.authMethod !== 'http' || JSON.stringify(given.authHTTPExclude ?? []) !== '[]')
    throw new Error('MediaMTX must have “authMethod: http” and “authHTTPExclude: []”');
  if (!given.webrtc || !given.rtsp) throw new Error('MediaMTX must have WebRTC and RTSP on');
  return {
    url,
    webrtcPort: portOf(given.webrtcAddress),
    rtspPort: portOf(given.rtspAddress),
    srtPort: given.srt ? portOf(given.srtAddress) : null,
    udpPort: portOf(given.webrtcLocalUDPAddress),
    namesItself:
      String(given.webrtcAdditionalHosts) !== LOOPBACK || given.webrtcIPsFromInterfaces === true,
  };
}

/** Tells a server by which names browsers reach it. It restarts its WebRTC side, and forgets them when it stops. */
export async function nameServer(signer: Signer, url: string, hosts: string[]): Promise<void> {
  await ask(signer, url, 'config/global/patch', 'PATCH', { webrtcAdditionalHosts: hosts });
}

export interface Control {
  paths(): Promise<Path[]>;
  path(name: string): Promise<Path | null>;
  sessions(): Promise<Session[]>;
  kick(peer: Peer): Promise<void>;
  /** Passes on a WHIP or WHEP offer. */
  offer(action: 'publish' | 'read', path: string, sdp: Buffer, query?: string): Promise<Answered>;
  /** An address for ffmpeg, with a pass in it. */
  rtsp(action: 'publish' | 'read', path: string): string;
  srt(path: string): string;
}

export const webRtcPeer = (id: string): Peer => ({ type: 'webRTCSession', id });

export function controlOf(signer: Signer, server: MediaServer): Control {
  const { url, webrtcPort, rtspPort, srtPort } = server;
  const host = new URL(url).hostname;
  const list = async <T>(what: string): Promise<T[]> =>
    (await ask<{ items: T[] }>(signer, url, `${what}/list${ALL}`))?.items ?? [];
  return {
    paths: () => list('paths'),
    path: (name) => ask(signer, url, `paths/get/${name}`),
    sessions: () => list('webrtcsessions'),
    async kick({ type, id }) {
      const kind = KICKS[type.toLowerCase()];
      if (kind) await ask(signer, url, `${kind}/kick/${encodeURIComponent(id)}`, 'POST');
    },
    async offer(action, path, sdp, query = '') {
      const door = action === 'publish' ? 'whip' : 'whep';
      const response = await fetch(`http://${host}:${webrtcPort}/${path}/${door}?${query}`, {
        method: 'POST',
        headers: {
          'content-type': 'application/sdp',
          authorization: authorization(signer, { action, protocol: 'webrtc', path }),
        },
        body: sdp.toString(),
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const [answer, sessionId] = [await response.text(), response.headers.get('id')];
      return response.ok && sessionId ? { sdp: answer, sessionId } : { status: response.status };
    },
    rtsp(action, path) {
      const { user, password } = passFor(signer, { action, protocol: 'rtsp', path });
      return `rtsp://${user}:${password}@${host}:${rtspPort}/${path}`;
    },
    srt(path) {
      const { user, password } = passFor(signer, { action: 'read', protocol: 'srt', path });
      return `srt://${host}:${srtPort}?streamid=read:${path}:${user}:${password}`;
    },
  };
}
