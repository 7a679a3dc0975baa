import {
  DEFAULT_PORTS,
  describeServer,
  findMediaMtx,
  freeUdpPort,
  reachOf,
  readFrontRowSettings,
} from '../../live/frontRows';
import { openKeyRing, type Config } from '../../platform/platform';
import { off, ok, warn, type Check } from './finding';

const isRunning = ({ host, port }: Config): Promise<boolean> =>
  fetch(`http://${host.includes(':') ? `[${host}]` : host}:${port}/healthz`, {
    signal: AbortSignal.timeout(2000),
  }).then(
    () => true,
    () => false,
  );

const toOpen = (ports: (number | null)[]): string =>
  `The firewall must let in UDP ${ports.filter(Boolean).join(' and ')}.`;

export const mediaMtx: Check = {
  name: 'MediaMTX',
  mend: 'Start MediaMTX and the ingest process, and check MEDIAMTX_URL and its authHTTPAddress.',
  async run(config) {
    const settings = readFrontRowSettings(config);
    const { MEDIAMTX, MEDIAMTX_URL: url } = settings;
    if (MEDIAMTX === 'off') return off('MEDIAMTX is off, so shows play by HLS alone.');
    if (url) {
      const { udpPort, srtPort } = await describeServer({ key: openKeyRing(config) }, url);
      return ok(`It answers, and asks this site whom to let in. ${toOpen([udpPort, srtPort])}`);
    }
    const program = findMediaMtx(config);
    if (!program) return off('Shows play by HLS alone. For WebRTC, put mediamtx on the PATH.');
    const { udpHost, announced } = reachOf(config, settings);
    if (udpHost) return ok(`${program}, for browsers on this machine alone.`);

    const names = ['WEBRTC_PORT', 'SRT_PORT'] as const;
    const portOf = (name: (typeof names)[number]): number => settings[name] ?? DEFAULT_PORTS[name];
    // A site that is up holds the ports itself.
    for (const name of (await isRunning(config)) ? [] : names)
      if (!(await freeUdpPort(portOf(name), udpHost).catch(() => null)))
        return warn(
          `UDP port ${portOf(name)} is in use. If not by this site, set ${name} to another.`,
        );
    return ok(`${program}, reached at ${announced.join(', ')}. ${toOpen(names.map(portOf))}`);
  },
};
