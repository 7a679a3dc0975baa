// The `lossy` benchmark's work, in a network namespace that starts empty. It prints its rows.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { start, stopAll } from '../../../scripts/setup/children.mjs';
import { findChromium } from '../../../scripts/setup/programs.mjs';
import { discardCopies } from '../copies.mjs';
import { nextPort, startSite } from '../site.mjs';
import { fallbackRow, SHORT_SECONDS, startShow, watchFor } from './shows.mjs';
import { calibrate, describe, launch, playing } from './viewers.mjs';

const [SITE, VIEWER] = ['10.0.0.1', '10.0.0.2'];
/** Each way, so a round trip takes 100 ms. */
const POOR = { loss: 0.02, delayMs: 50, udp: true };

const link = start('python3', [join(import.meta.dirname, 'link.py')], {
  stdio: ['pipe', 'pipe', 2],
});
const holder = start('unshare', ['--net', 'sh', '-c', 'echo; exec cat'], {
  stdio: ['pipe', 'pipe', 2],
});
await Promise.all([link, holder].map(({ stdout }) => once(stdout, 'data')));
const there = `nsenter --target ${holder.pid} --net`;
execFileSync('sh', [
  '-ec',
  `ip link set lo up
  ip link set far netns ${holder.pid}
  ip address add ${SITE}/24 dev near
  ip link set near up
  ${there} ip link set lo up
  ${there} ip address add ${VIEWER}/24 dev far
  ${there} ip link set far up
  ${there} ip route add default via ${SITE}`,
]);
const set = (conditions) => link.stdin.write(`${JSON.stringify(conditions)}\n`);
const executablePath = join(process.env.LINK_DIR, 'chromium');
writeFileSync(executablePath, `#!/bin/sh\nexec ${there} '${findChromium()}' "$@"\n`, {
  mode: 0o755,
});

const PORT = await nextPort();
const url = `http://${SITE}:${PORT}`;
const site = await startSite({ env: { HOST: '0.0.0.0', PORT, PUBLIC_URL: url } });
const browser = await launch({
  executablePath,
  args: [`--unsafely-treat-insecure-origin-as-secure=${url}`],
});
try {
  await calibrate(browser);
  const show = await startShow({ ...site, url }, browser, 'rtmp');
  const seated = await show.viewer('whep');
  await playing(seated, 'whep');
  set({ loss: 0, delayMs: 0, udp: false });
  const rows = [await fallbackRow('UDP blocked while seated', seated, Date.now())];
  await seated.context().close();
  const blocked = await show.viewer('whep');
  rows.push(await fallbackRow('UDP blocked', blocked));
  await blocked.context().close();

  set({ loss: 0, delayMs: 0, udp: true });
  const viewers = { whep: await show.viewer('whep'), hls: await show.viewer('hls') };
  const figures = await watchFor(SHORT_SECONDS, { ...show, viewers }, () => set(POOR));
  for (const [source, name] of Object.entries({ whep: 'WebRTC', hls: 'Low-latency HLS' })) {
    const { sources, stillS } = figures[source];
    rows.push({
      measure: `${name} from RTMP, 2 % lost each way, 100 ms a round trip, ${SHORT_SECONDS} s`,
      figure: `${describe(figures[source])}, still for ${stillS.toFixed(1)} s, by ${sources.join(' and ')}`,
    });
  }
  await show.stop();
  console.log(JSON.stringify(rows));
} finally {
  await browser.close();
  await site.stop();
  await discardCopies();
  stopAll();
}
