// The server's memory while one request brings it a large file.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { whole } from './support/figures.mjs';
import { startSite } from './support/site.mjs';

const MEGABYTE = randomBytes(1e6);
const MOST_GROWTH_MB = 100;

/** On a server of its own, so that neither upload finds memory that the other has left free. */
async function growthMb(megabytes) {
  const site = await startSite();
  const size = String(megabytes * MEGABYTE.length);
  const headers = {
    authorization: `Bearer ${await site.logIn('artist')}`,
    'tus-resumable': '1.0.0',
  };
  const created = await fetch(`${site.url}/api/uploads`, {
    method: 'POST',
    headers: { ...headers, 'upload-length': size },
  });
  const before = site.memoryMb();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, site.memoryMb())), 50);
  const patch = request(site.url + created.headers.get('location'), {
    method: 'PATCH',
    headers: {
      ...headers,
      'upload-offset': 0,
      'content-length': size,
      'content-type': 'application/offset+octet-stream',
    },
  });
  const [[answer]] = await Promise.all([
    once(patch, 'response'),
    pipeline(Array(megabytes).fill(MEGABYTE), patch),
  ]);
  clearInterval(sampler);
  await site.stop();
  if (answer.headers['upload-offset'] !== size)
    throw new Error(`The upload ended with ${answer.statusCode}.`);
  return peak - before;
}

export default async function measure() {
  const [small, large] = [await growthMb(200), await growthMb(2000)];
  return [
    {
      measure: 'Memory growth in a 2 GB upload',
      target: `< ${MOST_GROWTH_MB} MB`,
      figure: `${whole(large)} MB`,
      baseline: `${whole(small)} MB for 200 MB`,
      met: large < MOST_GROWTH_MB,
    },
  ];
}
