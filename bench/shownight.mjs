// One show is on air with 40 viewers, while other crowds do their worst: one at a time, then all at once.
// SHOWNIGHT_CASES=rush,all picks cases, and SHOWNIGHT_SHARE=0.1 makes every crowd a tenth of its size.
import { setTimeout as delay } from 'node:timers/promises';
import { createFans } from './support/fans.mjs';
import { whole } from './support/figures.mjs';
import { seatWitnesses } from './support/house/audience.mjs';
import { ask, withHouse } from './support/house/house.mjs';
import * as troubles from './support/house/troubles.mjs';

const WITNESSES = 40;
const KBPS = 800;
const PLAYLIST_MS = 200;
/** What the encoder and the site hold when the show is stopped. */
const REPLAY_SHORT_BY_S = 3;

const size = (count) => whole(troubles.scaled(count));
/** Each case's measure, and its target beyond there being no gap. */
const CASES = {
  rush: [`${size(1000)} fans buy another show`, 'all sold'],
  burst: [`${size(3333)} fans do so in the same time`, '200 sales a second'],
  cancellation: [`A show of ${size(2000)} tickets is cancelled`, 'an answer in 1 s, one mail'],
  avatars: [`${size(12)} avatars of 10,900 × 10,900 px`, '< 400 MB more'],
  outage: ['PostgreSQL is away for 10 s', 'the encoder stays'],
  campus: [`${size(300)} log in and ${size(50)} sign up from one address`, 'all get in'],
  logins: [`${size(300)} logins at once`, `playlists < ${PLAYLIST_MS} ms`],
  guests: [`${size(100)} guests a second open the home page and its lists`, 'p95 < 500 ms'],
  crowd: [`${size(6000)} more viewers, of 100 kB segments`, `${size(4000)} watch, the rest wait`],
  heavyCrowd: [
    `${size(3000)} viewers of another show, of 400 kB segments`,
    `${size(2000)} watch, the rest wait`,
  ],
  all: [`All at once, with ${size(1000)} more viewers`, 'each is seen through'],
};
const TOGETHER = Object.keys(CASES).filter((name) => !/Crowd$|^(burst|all)$/.test(name));

async function runCase(name, house, show, report) {
  const alone = name !== 'all';
  const names = alone ? [name] : TOGETHER;
  const runs = [];
  for (const one of names) runs.push(await troubles[one](house, show, alone));
  await troubles.jobsDone(house);
  await report();
  const results = await Promise.all(runs.map((run) => run(alone)));
  const { gapMs, stalled, stalledInParts, failed, playlistMs, unhealthy } = await report();
  const seen = `longest gap ${(gapMs / 1000).toFixed(1)} s, ${stalled} stalled (${stalledInParts} on parts), playlists p95 ${whole(playlistMs.p95)} ms and at worst ${whole(playlistMs.worst)}, ${failed} failed`;
  const [measure, target] = CASES[name];
  const row = {
    measure,
    target: `no stall; ${target}`,
    figure: [seen, ...results.map(({ figure }) => figure)].join('; '),
    met:
      results.every(({ met }) => met) &&
      stalled + failed === 0 &&
      (unhealthy === 0 || names.includes('outage')) &&
      (name !== 'logins' || playlistMs.worst < PLAYLIST_MS),
  };
  console.error(`    ${name}: ${row.figure}`);
  return row;
}

async function replayRow(house, show) {
  const sentS = (performance.now() - show.begunMs) / 1000;
  await house.call(`/event/${show.id}/stop`, {});
  await delay(1000);
  const { url, playlist } = await house.call(`/api/programs/${show.id}/playback`);
  const { body } = await ask(new URL(playlist.match(/^[^#\n].*/m)[0], url));
  const keptS = body.match(/(?<=#EXTINF:)[\d.]+/g).reduce((sum, one) => sum + Number(one), 0);
  const breaks = body.match(/^#EXT-X-DISCONTINUITY$/gm)?.length ?? 0;
  return {
    measure: 'The replay of that show',
    target: 'whole',
    figure: `${keptS.toFixed(1)} s of ${sentS.toFixed(1)}, ${breaks} breaks`,
    met: keptS > sentS - REPLAY_SHORT_BY_S && breaks === 0,
  };
}

export default function measure() {
  const names = process.env.SHOWNIGHT_CASES?.split(',') ?? Object.keys(CASES);
  if (names.some((name) => !CASES[name]))
    throw new Error(`SHOWNIGHT_CASES takes ${Object.keys(CASES).join(', ')}`);
  return withHouse({ MIN_SHOW_MINUTES: 0 }, async (house) => {
    const show = await house.goLive(KBPS);
    const report = await seatWitnesses(house, show.playback, await createFans(house, WITNESSES));
    const rows = [];
    for (const name of names) rows.push(await runCase(name, house, show, report));
    return [...rows, await replayRow(house, show)];
  });
}
