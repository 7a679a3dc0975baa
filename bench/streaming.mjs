// Signed playlists and segments, beside @fastify/static on the same files.
import { clipFiles, compareRates, startBaseline } from './support/baseline.mjs';
import { whole } from './support/figures.mjs';
import { startSite } from './support/site.mjs';

/** Each statement outside a transaction counts as one. The job queue's polling is among them. */
async function transactionsSoFar({ db }) {
  const { rows } = await db.query(
    'select xact_commit from pg_stat_database where datname = current_database()',
  );
  return Number(rows[0].xact_commit);
}

export default async function measure() {
  const site = await startSite();
  const { files, addresses } = await clipFiles(site, await site.logIn('subscriber'));
  const bare = await startBaseline(site, files);
  const playlist = Object.keys(addresses).find((name) => /^\d+p\.m3u8$/.test(name));
  const segment = Object.keys(addresses).find((name) => /\d\.mp4$/.test(name));

  const before = site.db && (await transactionsSoFar(site));
  const rows = [
    await compareRates(
      'Signed playlists',
      0.8,
      addresses[playlist],
      `${bare.url}/signed/${playlist}`,
    ),
    await compareRates(
      `Signed segments (${whole(files[segment].length / 1000)} kB)`,
      0.8,
      addresses[segment],
      `${bare.url}/${segment}`,
    ),
  ];
  if (site.db) {
    const queries = (await transactionsSoFar(site)) - before;
    const requests = rows[0].requests + rows[1].requests;
    rows.push({
      measure: 'Database queries meanwhile',
      target: 'not one a request',
      figure: `${whole(queries)} in ${whole(requests)} requests`,
      met: queries < requests / 20,
    });
  }
  await Promise.all([bare.stop(), site.stop()]);
  return rows;
}
