/** The delay from a frame being made to that frame on the play page. See docs/live-figures.md. */
import { findProgram } from '../scripts/setup/programs.mjs';
import { baselines } from './support/live/baseline.mjs';
import { clipOf } from './support/live/clip.mjs';
import { startShow, watchFor, WITHOUT_MEDIAMTX } from './support/live/shows.mjs';
import { calibrate, describe, launch } from './support/live/viewers.mjs';
import { startSite } from './support/site.mjs';

const WATCHED_S = Number(process.env.LIVE_SECONDS ?? 300);
const BASELINE_S = Math.min(WATCHED_S, 20);
const MOST_OFFSET_MS = 80;

const ENCODER = { like: 'rtmp', most: { whep: 0.7, hls: 1.4 } };
const BROWSER = { like: 'whip', most: { whep: 0.4, hls: 1.4 } };
/** `via` is what the server must call it, and `like` is MediaMTX's own path to compare it with. */
const CASES = {
  whip: { ...BROWSER, name: 'the browser by WHIP', via: 'whip' },
  rtmp: { ...ENCODER, name: 'RTMP', via: 'rtmp' },
  srt: { ...ENCODER, name: 'SRT', via: 'srt' },
  obs: { ...ENCODER, name: 'OBS’s defaults', via: 'rtmp' },
  socket: {
    ...BROWSER,
    name: 'the browser’s socket',
    via: 'browser',
    most: { hls: 1.4 },
    env: WITHOUT_MEDIAMTX,
  },
  relayed: {
    ...BROWSER,
    name: 'the browser’s socket',
    via: 'browser',
    most: { whep: 0.4 },
  },
};
const VIEWERS = { whep: 'WebRTC', hls: 'low-latency HLS' };

/** A whole run is long, so each row is printed as soon as it is known. */
function told(row) {
  const { measure, figure, baseline, met } = row;
  console.error(
    `  … ${measure}: ${figure}${baseline ? `; MediaMTX ${baseline}` : ''}${met === false ? '; MISSED' : ''}`,
  );
  return row;
}

function rowOf(from, source, figures, signal, own) {
  const { name, via, most } = CASES[from];
  const { delayS, stalls, offsetMs, sources } = figures;
  if (signal?.via !== via) throw new Error(`${from} arrived by ${signal?.via}.`);
  const kept = String(sources) === source;
  return {
    measure: `Live, ${name} to ${VIEWERS[source]}, ${WATCHED_S} s${signal.passedThrough ? '' : ', encoded again'}`,
    figure: describe(figures) + (kept ? '' : `, by ${sources.join(' and ')}`),
    target: `at most ${most[source]} s, no stall, sound within ${MOST_OFFSET_MS} ms`,
    baseline: own && `${own.delayS.toFixed(2)} s, ratio ${(delayS / own.delayS).toFixed(1)}`,
    met: kept && delayS <= most[source] && stalls === 0 && Math.abs(offsetMs) <= MOST_OFFSET_MS,
  };
}

/** One show on a site of its own, with a viewer on each path at once. */
async function measure(browser, from, own) {
  const { env, most } = CASES[from];
  const site = await startSite({ env });
  try {
    const show = await startShow(site, browser, from);
    const viewers = {};
    for (const source of Object.keys(most)) viewers[source] = await show.viewer(source);
    const figures = await watchFor(WATCHED_S, { ...show, viewers });
    const signal = await show.signal();
    await show.stop();
    return Object.keys(most).map((source) =>
      rowOf(from, source, figures[source], signal, own?.[source]),
    );
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await site.stop();
  }
}

export default async function live() {
  const named = process.env.LIVE_CASES?.split(',') ?? Object.keys(CASES);
  const unknown = named.find((from) => !CASES[from]);
  if (unknown)
    throw new Error(`LIVE_CASES has ${unknown}. Choose from: ${Object.keys(CASES).join(', ')}.`);
  const hasMediaMtx = Boolean(findProgram('mediamtx'));
  if (!hasMediaMtx && named.some((from) => from !== 'socket'))
    throw new Error('it needs mediamtx on the PATH, or LIVE_CASES=socket');
  // Encoded now, while nothing is being timed.
  for (const kind of named.includes('obs') ? ['tuned', 'obs'] : ['tuned']) clipOf(kind);

  const browser = await launch();
  try {
    await calibrate(browser);
    const likes =
      hasMediaMtx && process.env.LIVE_BASELINES !== 'off'
        ? [...new Set(named.map((from) => CASES[from].like))]
        : [];
    const own = await baselines(browser, likes, BASELINE_S);
    const rows = likes.flatMap((like) =>
      Object.entries(own[like]).map(([source, figures]) =>
        told({
          measure: `MediaMTX alone, ${like.toUpperCase()} to ${VIEWERS[source]}, ${BASELINE_S} s`,
          figure: describe(figures),
        }),
      ),
    );
    for (const from of named) {
      const measured = await measure(browser, from, own[CASES[from].like]).catch(({ message }) => [
        { measure: `Live, ${CASES[from].name}`, figure: `not measured: ${message}`, met: false },
      ]);
      rows.push(...measured.map(told));
    }
    return rows;
  } finally {
    await browser.close();
  }
}
