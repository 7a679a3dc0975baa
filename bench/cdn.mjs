// A live show's segments through deploy/nginx-cache.conf, to 500 viewers and then to 5,000.
// The bitrate is low, so that one machine can play them all. CDN_SHARE=0.1 takes a tenth as many.
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { root, start } from '../scripts/setup/children.mjs';
import { findProgram } from '../scripts/setup/programs.mjs';
import { createFans } from './support/fans.mjs';
import { whole } from './support/figures.mjs';
import { createAudience } from './support/house/audience.mjs';
import { ask, inLanes, withHouse } from './support/house/house.mjs';
import { nextPort, until } from './support/site.mjs';

const SHARE = Number(process.env.CDN_SHARE ?? 1);
const [FEW, MANY] = [500 * SHARE, 5000 * SHARE];
const KBPS = 100;
const SETTLE_MS = 2000;
const LENGTH_MS = Math.max(5000, 15_000 * SHARE);

/** The example as it is, but for its addresses, its folder and TLS. */
async function startNginx(house, port) {
  const folder = mkdtempSync(join(tmpdir(), 'houselights-nginx-'));
  // Started by root, its workers are another user.
  chmodSync(folder, 0o755);
  const example = readFileSync(join(root, 'deploy/nginx-cache.conf'), 'utf8')
    .replace('/var/cache/nginx/houselights', 'cache')
    .replace('127.0.0.1:3000', new URL(house.url).host)
    .replace('443 ssl', `127.0.0.1:${port} backlog=4096`)
    .replace(/^ *ssl_.*/gm, '');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid pid; events { worker_connections ${MANY + 1000}; }
     http { access_log off; ${temporary.join(' ')}\n${example} }`,
  );
  const nginx = start('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  house.atEnd(async () => {
    if (nginx.kill('SIGTERM')) await once(nginx, 'exit');
    rmSync(folder, { recursive: true });
  });
  await until('nginx', async () => {
    if (nginx.exitCode !== null) throw new Error('nginx did not start.');
    return (await ask(`http://127.0.0.1:${port}/`)).status === 404;
  });
}

/** The site's own count of the segments that it has sent. */
async function sentByOrigin(metricsPort) {
  const { body } = await ask(`http://127.0.0.1:${metricsPort}/metrics`);
  const counts = body.match(/(?<=request_seconds_count\{.*"\/media\/assets\/.*\} )\d+/g) ?? [];
  return counts.reduce((sum, one) => sum + Number(one), 0);
}

/** A segment that the cache holds, asked for under another signature and under a later end. */
async function forgeriesRow(playlistUrl) {
  const address = (await ask(playlistUrl)).body.match(/^[^#\n].*/gm).at(-2);
  const [, ends, signature] = /\/(\d{10})\/([^/]+)\//.exec(address);
  const forged = [
    address.replace(signature, 'x'.repeat(signature.length)),
    address.replace(ends, Number(ends) + 3600),
  ];
  const statuses = [];
  for (const one of [address, ...forged]) statuses.push((await ask(one)).status);
  return {
    measure: 'A cached segment by its address, a wrong signature and a later end',
    target: '200, 403, 403',
    figure: statuses.join(', '),
    met: statuses.join() === '200,403,403',
  };
}

export default async function measure() {
  if (!findProgram('nginx')) throw new Error('it needs nginx on the PATH');
  const [port, METRICS_PORT] = [await nextPort(), await nextPort()];
  const settings = { MEDIA_URL: `http://127.0.0.1:${port}`, METRICS_PORT, MAX_VIEWERS: MANY + 1 };
  return withHouse(settings, async (house) => {
    await startNginx(house, port);
    const fans = await createFans(house, MANY);
    const audience = createAudience((await house.goLive(KBPS)).playback);
    house.atEnd(audience.leave);
    const rows = [];
    let [playlistUrl, fewRate] = [];
    for (const newcomers of [fans.slice(0, FEW), fans.slice(FEW)]) {
      await inLanes(32, newcomers, async (fan) => (playlistUrl = await audience.join(fan)));
      await delay(SETTLE_MS);
      const before = await sentByOrigin(METRICS_PORT);
      audience.report();
      await delay(LENGTH_MS);
      const { watching, files, failed, stalled, seconds } = audience.report();
      const rate = ((await sentByOrigin(METRICS_PORT)) - before) / seconds;
      fewRate ??= rate;
      rows.push({
        measure: `${whole(watching)} viewers behind nginx, at ${KBPS} kbit/s`,
        target: 'the origin’s segments stay flat',
        figure: `the origin sent ${rate.toFixed(1)} segments a second and nginx ${whole(files / seconds)}; ${stalled} stalled, ${failed} failed`,
        met: rate > 0 && rate < fewRate * 1.5 && stalled + failed === 0,
      });
    }
    return [...rows, await forgeriesRow(playlistUrl)];
  });
}
