import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packageRoot, StartupError, type Config, type Platform } from '../../platform/platform';
import { freeTcpPorts, freeUdpPort, LOOPBACK, reachOf } from './ports';
import { DEFAULT_PORTS, type FrontRowSettings } from './settings';

export interface Child {
  /** Its control API. */
  url: string;
  /** The last thing that it complained of. */
  lastError(): string;
  close(): Promise<void>;
}

const RESTART_MS = { first: 500, most: 30_000 };

/** A port is taken that nobody asked for, so the site starts without MediaMTX. */
export class PortTaken extends Error {}

async function udpPort(
  config: Config,
  settings: FrontRowSettings,
  name: keyof typeof DEFAULT_PORTS,
): Promise<number> {
  const { udpHost } = reachOf(config, settings);
  const port = settings[name] ?? DEFAULT_PORTS[name];
  // Two demos that start together would both find the usual port free.
  if (config.mode === 'demo' && settings[name] === undefined && udpHost === LOOPBACK)
    return freeUdpPort(0, udpHost);
  return freeUdpPort(port, udpHost).catch(() => {
    const message = `UDP port ${port} cannot be opened. Set ${name} to another.`;
    if (settings[name] !== undefined) throw new StartupError(message);
    if (config.mode === 'demo') return freeUdpPort(0, udpHost);
    throw new PortTaken(message);
  });
}

/** Runs MediaMTX, and starts it again on the same ports if it dies. deploy/mediamtx.yml says the same for a server of its own. */
export async function startChild(
  { config, log }: Platform,
  settings: FrontRowSettings,
  { program, hookUrl }: { program: string; hookUrl: string },
): Promise<Child> {
  const { udpHost, announced, announceAll } = reachOf(config, settings);
  const [api, webrtc, rtsp] = (await freeTcpPorts(3)).map((port) => `${LOOPBACK}:${port}`);
  const configuration = JSON.stringify({
    logLevel: 'error',
    authMethod: 'http',
    authHTTPAddress: hookUrl,
    authHTTPExclude: [],
    api: true,
    apiAddress: api,
    hls: false,
    rtmp: false,
    rtspAddress: rtsp,
    rtspTransports: ['tcp'],
    srtAddress: `${udpHost}:${await udpPort(config, settings, 'SRT_PORT')}`,
    webrtcAddress: webrtc,
    webrtcLocalUDPAddress: `${udpHost}:${await udpPort(config, settings, 'WEBRTC_PORT')}`,
    webrtcIPsFromInterfaces: announceAll,
    webrtcAdditionalHosts: announced,
    webrtcTrackGatherTimeout: '5s',
    writeQueueSize: 2048,
    paths: { all_others: {} },
  });
  let current: ChildProcess | undefined;
  let restart: NodeJS.Timeout | undefined;
  let [closing, lastError, waitMs] = [false, '', RESTART_MS.first];

  function start(): void {
    const startedMs = performance.now();
    const child = fork(join(packageRoot, 'children/mediamtx.mjs'), [program, configuration], {
      execArgv: [],
      // It would take any MTX_ variable for a setting.
      env: { TMPDIR: tmpdir(), TEMP: tmpdir(), SystemRoot: config.env.SystemRoot },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    current = child;
    if (child.stdout) createInterface(child.stdout).on('line', (line) => (lastError = line));
    child.on('error', (error) => (lastError = error.message));
    child.once('close', (code) => {
      current = undefined;
      if (closing) return;
      // Ctrl-C reaches it before we have begun to close.
      if (code !== 0) log.warn({ lastError }, 'MediaMTX stopped, and is being started again');
      const ranWell = performance.now() - startedMs > RESTART_MS.most;
      waitMs = ranWell ? RESTART_MS.first : Math.min(waitMs * 2, RESTART_MS.most);
      restart = setTimeout(start, waitMs);
    });
  }

  start();
  return {
    url: `http://${api}`,
    lastError: () => lastError,
    async close() {
      closing = true;
      clearTimeout(restart);
      if (!current) return;
      const ended = once(current, 'exit');
      // A signal would end it on Windows before it could end MediaMTX.
      if (current.connected) current.disconnect();
      if (current.exitCode === null && current.signalCode === null) await ended;
    },
  };
}
