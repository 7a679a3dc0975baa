/** A live show whose store is a bucket that takes 2 s over each write. */
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { startS3 } from '../scripts/checks/production/services.mjs';
import { findProgram } from '../scripts/setup/programs.mjs';
import { familyOf } from './support/live/cores.mjs';
import { SHORT_SECONDS, startShow, watchFor, WITHOUT_MEDIAMTX } from './support/live/shows.mjs';
import { calibrate, describe, launch } from './support/live/viewers.mjs';
import { startSite } from './support/site.mjs';

const WRITE_MS = 2000;
const TARGET_S = 1.4;

export default async function bucket() {
  if (!findProgram('weed')) throw new Error('it needs SeaweedFS’s weed on the PATH');
  const folder = mkdtempSync(join(tmpdir(), 'houselights-bucket-'));
  let [slow, writes] = [false, 0];
  let site, browser, proxy;
  try {
    const s3 = await startS3(join(folder, 's3'), ['media']);
    proxy = createServer(async (asked, answer) => {
      const { method, url, headers } = asked;
      const body = await buffer(asked).catch(() => undefined);
      if (slow && method !== 'GET' && method !== 'HEAD') await delay(WRITE_MS).then(() => writes++);
      request(s3.S3_ENDPOINT + url, { method, headers }, (given) =>
        given.pipe(answer.writeHead(given.statusCode, given.headers)),
      )
        .on('error', () => answer.destroy())
        .end(body);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const S3_ENDPOINT = `http://127.0.0.1:${proxy.address().port}`;
    site = await startSite({
      env: { ...WITHOUT_MEDIAMTX, ...s3, S3_ENDPOINT, S3_BUCKET: 'media' },
    });
    browser = await launch();
    await calibrate(browser);
    slow = true;
    const show = await startShow(site, browser, 'rtmp');
    const viewers = { hls: await show.viewer('hls') };
    const { hls } = await watchFor(SHORT_SECONDS, { ...show, viewers });
    slow = false;
    await show.stop();
    return [
      {
        measure: `Low-latency HLS from RTMP, with a bucket that takes 2 s a write, ${SHORT_SECONDS} s`,
        figure: `${describe(hls)}, ${writes} writes`,
        target: `at most ${TARGET_S} s, no stall`,
        met: hls.delayS <= TARGET_S && hls.stalls === 0 && writes >= SHORT_SECONDS,
      },
    ];
  } finally {
    await browser?.close();
    await site?.stop();
    proxy?.close();
    for (const { pid, name } of familyOf(process.pid))
      if (name === 'weed') process.kill(pid, 'SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
