import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inTurns, median, whole } from './figures.mjs';
import { requestsASecond } from './load.mjs';
import { startServer } from './site.mjs';

const ROUNDS = 5;

/** Bare Fastify with these files, by name. Those in `bodies` are also routes, with those headers. */
export function startBaseline(site, files, bodies = {}) {
  const folder = join(site.env.DATA_DIR, 'baseline');
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return startServer([join(import.meta.dirname, 'bareServer.mjs')], {
    DATA_DIR: folder,
    BODIES: JSON.stringify(bodies),
  });
}

/** A row that compares the requests a second of two addresses, by the median of each round's ratio. */
export async function compareRates(measure, leastShare, url, baselineUrl) {
  const [ours, theirs] = await inTurns(
    ROUNDS,
    () => requestsASecond(url),
    () => requestsASecond(baselineUrl),
  );
  const share = median(ours.map(({ rate }, round) => rate / theirs[round].rate));
  const rateOf = (rounds) => `${whole(median(rounds.map(({ rate }) => rate)))}/s`;
  return {
    measure,
    target: `≥ ${leastShare * 100} % of baseline`,
    figure: `${rateOf(ours)}, ${whole(share * 100)} %`,
    baseline: rateOf(theirs),
    met: share >= leastShare,
    requests: ours.reduce((sum, { count }) => sum + count, 0),
  };
}

/** The free demo clip: its signed addresses, and the same stream as plain files. */
export async function clipFiles(site, token) {
  const clip = await site.freeClip();
  const { url: master } = await site.call(`/api/videos/${clip._id}/playback`, { token });
  const files = {};
  const addresses = {};
  async function copy(address) {
    const name = new URL(address).pathname.split('/').slice(6).join('-');
    const content = Buffer.from(await (await fetch(address)).arrayBuffer());
    addresses[name] = address;
    files[name] = content;
    if (!name.endsWith('.m3u8')) return name;
    let playlist = String(content);
    for (const link of playlist.match(/^[^#\n].*|(?<=URI=")[^"]+/gm)) {
      playlist = playlist.replace(link, await copy(new URL(link, address).href));
    }
    files[name] = playlist;
    // The same bytes as the product sends, for comparing rates.
    files[`signed/${name}`] = content;
    return name;
  }
  await copy(master);
  return { clip, files, addresses };
}
