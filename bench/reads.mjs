// Cached guest pages and catalogue reads, beside a bare Fastify route that sends the same bytes.
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { compareRates, startBaseline } from './support/baseline.mjs';
import { BROWSER_HEADERS } from './support/load.mjs';
import { startSite } from './support/site.mjs';

const READS = { page: '/', list: '/api/videos', home: '/api/home' };

export default async function measure() {
  const site = await startSite();
  const [files, bodies] = [{}, {}];
  for (const [name, path] of Object.entries(READS)) {
    const [answer] = await once(get(site.url + path, { headers: BROWSER_HEADERS }), 'response');
    files[name] = await buffer(answer);
    bodies[name] = {
      'content-type': answer.headers['content-type'],
      'content-encoding': answer.headers['content-encoding'],
    };
  }
  const bare = await startBaseline(site, files, bodies);
  const rows = [];
  for (const [name, path] of Object.entries(READS)) {
    const size = `${(files[name].length / 1000).toFixed(1)} kB`;
    rows.push(
      await compareRates(
        `Guest reads of ${path} (${size})`,
        0.5,
        site.url + path,
        `${bare.url}/body/${name}`,
      ),
    );
  }
  await Promise.all([bare.stop(), site.stop()]);
  return rows;
}
