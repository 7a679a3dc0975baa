/** The delay from a frame being made to that frame on the play page. See "Delay" in docs/live.md. */
import { findProgram } from '../scripts/setup/programs.mjs';
import { baselines } from './support/live/baseline.mjs';
import { clipOf } from './support/live/clip.mjs';
import { startShow, watchFor, WITHOUT_MEDIAMTX } from './support/live/shows.mjs';
import { calibrate, describe, launch } from './support/live/viewers.mjs';
import { startSite } from './support/site.mjs';

const SECONDS = Number(process.env.LIVE_SECONDS ?? 300);
const BASELINE_SECONDS = Math.min(SECONDS, 15);
const MOST_OFFSET_MS = 80;

/** `via` is what the server must call it, and `like` is MediaMTX's own path to compare it with. */
const CASES = {
  whip: { name: 'the browser by WHIP', via: 'whip', like: 'whip', most: { whep: 0.4, hls: 1.4 } },
  rtmp: { name: 'RTMP', via: 'rtmp', like: 'rtmp', most: { whep: 0.7, hls: 1.4 } },
  srt: { name: 'SRT', via: 'srt', like: 'rtmp', most: { whep: 0.7, hls: 1.4 } },
  obs: { name: 'OBS’s defaults', via: 'rtmp', like: 'rtmp', most: { whep: 0.7, hls: 1.4 } },
  socket: { name: 'the browser’s socket', via: 'browser', like: 'whip', most: { hls: 1.4 } },
};
const VIEWERS = { whep: 'WebRTC', hls: 'low-latency HLS' };

/** Rounds follow each other. Cases joined by `+` are on air together. */
const ROUNDS = (process.env.LIVE_CASES ?? 'whip+rtmp,srt+socket,obs')
  .split(',')
  .map((round) => round.split('+'));

function rowOf(from, source, figures, signal, own) {
  const { name, via, most } = CASES[from];
  const { delayS, stalls, offsetMs, sources } = figures;
  if (signal?.via !== via) throw new Error(`${from} arrived by ${signal?.via}.`);
  const kept = String(sources) === source;
  return {
    measure: `Live, ${name} to ${VIEWERS[source]}, ${SECONDS} s${signal.passedThrough ? '' : ', encoded again'}`,
    figure: describe(figures) + (kept ? '' : `, by ${sources.join(' and ')}`),
    target: `at most ${most[source]} s, no stall, sound within ${MOST_OFFSET_MS} ms`,
    baseline: own && `${own.delayS.toFixed(2)} s, ratio ${(delayS / own.delayS).toFixed(1)}`,
    met: kept && delayS <= most[source] && stalls === 0 && Math.abs(offsetMs) <= MOST_OFFSET_MS,
  };
}

export default async function live() {
  const named = ROUNDS.flat();
  const unknown = named.find((from) => !CASES[from]);
  if (unknown)
    throw new Error(`LIVE_CASES has ${unknown}. Choose from: ${Object.keys(CASES).join(', ')}.`);
  const hasMediaMtx = Boolean(findProgram('mediamtx'));
  if (!hasMediaMtx && named.some((from) => from !== 'socket'))
    throw new Error('it needs mediamtx on the PATH, or LIVE_CASES=socket');
  // Encoded now, while nothing is being timed.
  for (const kind of named.includes('obs') ? ['tuned', 'obs'] : ['tuned']) clipOf(kind);

  const browser = await launch();
  const sites = {};
  const rows = [];
  try {
    await calibrate(browser);
    const likes =
      hasMediaMtx && process.env.LIVE_BASELINES !== 'off'
        ? [...new Set(named.map((from) => CASES[from].like))]
        : [];
    const own = await baselines(browser, likes, BASELINE_SECONDS);
    for (const round of ROUNDS) {
      const shows = [];
      for (const [index, from] of round.entries()) {
        const bare = from === 'socket';
        sites[bare] ??= await startSite({ env: bare ? WITHOUT_MEDIAMTX : {} });
        const host = ['artist', 'subscriber', 'admin'][index];
        const show = await startShow(sites[bare], browser, from, { host });
        const viewers = {};
        for (const source of Object.keys(CASES[from].most))
          viewers[source] = await show.viewer(source);
        shows.push({ ...show, from, viewers });
      }
      const figures = await watchFor(SECONDS, shows);
      for (const [index, { from, signal, stop }] of shows.entries()) {
        for (const [source, seen] of Object.entries(figures[index])) {
          rows.push(rowOf(from, source, seen, await signal(), own[CASES[from].like]?.[source]));
          console.error(`  … ${rows.at(-1).measure}: ${rows.at(-1).figure}`);
        }
        await stop();
      }
    }
    for (const like of likes)
      for (const [source, figures] of Object.entries(own[like]))
        rows.push({
          measure: `MediaMTX alone, ${like.toUpperCase()} to ${VIEWERS[source]}, ${BASELINE_SECONDS} s`,
          figure: describe(figures),
        });
    return rows;
  } finally {
    await browser.close();
    await Promise.all(Object.values(sites).map((site) => site.stop()));
  }
}
