import { describe, expect, test } from '@jest/globals';
import Hls, { M3U8Parser } from 'hls.js';
import {
  afterCalm,
  afterNearMiss,
  afterStall,
  distanceS,
  jumpS,
  NO_CAUTION,
  rateFor,
} from './distance';
import { judge } from './reception';
import { chooseRenditions, pastSliver, QUICK_CHANGES } from './renditions';
import { afterSetback, NEWCOMER } from './seating';

describe('the distance from the edge', () => {
  const parts = { partHoldBackS: 1, segmentS: 1 };

  test('is what the playlist says with parts, and two segments without', () => {
    expect(distanceS(parts, NO_CAUTION)).toBe(1);
    expect(distanceS({ partHoldBackS: null, segmentS: 1 }, NO_CAUTION)).toBe(2);
  });

  test('grows with stalls up to a limit, and creeps back more slowly after many', () => {
    const distances = (stalls, ...afterS) => {
      let caution = NO_CAUTION;
      for (let stall = 0; stall < stalls; stall++) caution = afterStall(caution, 0);
      const bySecond = Array.from({ length: 2000 }, (_, s) =>
        distanceS(parts, (caution = afterCalm(caution, s * 1000))),
      );
      return afterS.map((s) => Number(bySecond[s].toFixed(2)));
    };
    expect(distances(1, 0, 10, 30, 1999)).toEqual([1.5, 1.3, 1, 1]);
    expect(distances(20, 0, 30, 60, 1999)).toEqual([4, 4, 3.9, 1]);
  });

  test('grows a little when the player had to brake, for a while', () => {
    const caution = afterNearMiss(NO_CAUTION, 0);
    const after = (ms) => distanceS(parts, afterCalm(caution, ms));
    expect([after(4000), after(5000)]).toEqual([1.1, 1]);
  });

  test.each([
    ['a little off, it is left alone', 0.1, 1, 1, 1],
    ['once begun, catching up goes on', 0.1, 1, 1.05, 1.05],
    ['and ends at the place', 0, 1, 1.1, 1],
    ['well behind, it hurries', 0.8, 1.5, 1, 1.1],
    ['but not into a stall', 0.8, 0.48, 1.1, 1],
    ['too near the edge, it slows', -0.5, 0.5, 1, 0.95],
    ['with a part overdue, it brakes', 0, 0.4, 1, 0.75],
    ['and harder with next to nothing left', 0.8, 0.2, 1.1, 0.5],
    ['until the part has come', 0.1, 0.6, 0.5, 1],
  ])('%s', (_, behindS, loadedS, rate, wanted) => {
    expect(rateFor({ behindS, loadedS, rate })).toBe(wanted);
  });

  test('is regained by a jump only when far behind, and within what is loaded', () => {
    const jump = (behindS, loadedS) => jumpS({ behindS, loadedS, rate: 1 });
    expect([jump(1, 5), jump(3, 5), jump(9, 2.6), jump(9, 1)]).toEqual([0, 3, 2, 0]);
  });
});

describe('a change of rendition', () => {
  /** Segment 7 is whole, in four parts, and 8 is being made. Each part is a quarter of a second and a megabit. */
  function after({ sn = 7, index = 3, tookMs = 10, earlierMs = [], ...settings }) {
    const partList = [0, 1, 2, 3, 4].map((n) => ({ fragment: { sn: 7 + (n >> 2) }, index: n % 4 }));
    const hls = {
      latestLevelDetails: { live: true, endSN: 7, partList },
      levels: [1e6, 2e6, 4e6, 8e6].map((maxBitrate) => ({ maxBitrate })),
      autoLevelEnabled: true,
      loadLevel: 2,
      bandwidthEstimate: 100e6,
      ...settings,
    };
    const afterLoad = chooseRenditions(hls);
    const frag = { sn, level: 2 };
    for (const end of [...earlierMs, tookMs]) {
      // What hls.js would choose by itself.
      hls.nextAutoLevel = settings.nextAutoLevel ?? 3;
      const stats = { loaded: 125_000, loading: { start: 0, first: 0, end } };
      afterLoad({ frag, part: { fragment: frag, index, duration: 0.25, stats } });
    }
    return hls;
  }

  test('waits for the end of a segment, unless one is under way', () => {
    const heldAt = (part) => after({ nextAutoLevel: 1, ...part }).nextAutoLevel;
    expect([heldAt({ index: 2 }), heldAt({ sn: 8, index: 0 })]).toEqual([2, 2]);
    expect(heldAt({ index: 3 })).toBe(1);
    expect(heldAt({ index: 2, loadLevel: 0 })).toBe(1);
  });

  test('goes up only when every recent part came fast enough', () => {
    const next = (earlierMs) => after({ earlierMs }).nextAutoLevel;
    expect(next([200, 10, 10])).toBe(2);
    expect(next([200, ...Array(7).fill(100)])).toBe(3);
  });

  test('does not load a segment again for its last sliver', () => {
    const [seventh, eighth] = [7, 8].map((sn) => ({ sn, end: sn + 1 }));
    expect(pastSliver(seventh, 7.99, { fragments: [seventh, eighth] })).toBe(eighth);
    expect(pastSliver(seventh, 7.99, { fragments: [seventh], fragmentHint: eighth })).toBe(eighth);
    expect(pastSliver(seventh, 7.99, { fragments: [seventh] })).toBeNull();
    expect(pastSliver(seventh, 7.8, { fragments: [seventh, eighth] })).toBe(seventh);
    expect(pastSliver(eighth, 8.99, { fragments: [seventh], fragmentHint: eighth })).toBe(eighth);
  });

  test('forgets a faster past once a part takes longer to load than to play', () => {
    expect(after({ tookMs: 200 }).bandwidthEstimate).toBe(100e6);
    expect(after({ tookMs: 500 }).bandwidthEstimate).toBe(2e6);
    expect(after({ tookMs: 500, bandwidthEstimate: 2.2e6 }).bandwidthEstimate).toBe(2.2e6);
  });
});

describe('the segment that is loaded next, when hls.js has forgotten a part of the last', () => {
  const PLAYLIST = `#EXTM3U
#EXT-X-TARGETDURATION:1
#EXT-X-PART-INF:PART-TARGET=0.3
#EXT-X-PART:DURATION=0.3,URI="p0.mp4",INDEPENDENT=YES
#EXT-X-PART:DURATION=0.3,URI="p1.mp4"
#EXT-X-PART:DURATION=0.05,URI="p2.mp4"
#EXTINF:0.65,
s0.mp4
#EXT-X-PART:DURATION=0.3,URI="p3.mp4",INDEPENDENT=YES
`;

  function nextAt(loadedToS, { askedToS, state }) {
    const reload = () =>
      M3U8Parser.parseLevelPlaylist(PLAYLIST, 'http://localhost/', 0, 'main', 0, null);
    const hls = new Hls(QUICK_CHANGES);
    const controller = Object.assign(hls.streamController, {
      fragPrevious: reload().fragments[0],
      nextLoadPosition: askedToS,
      loadingParts: true,
      startFragRequested: true,
    });
    controller.fragmentTracker.getState = ({ sn }) => (sn === 0 ? state : 'NOT_LOADED');
    const { sn } = controller.getNextFragment(loadedToS, reload());
    hls.destroy();
    return sn;
  }

  test('is the following one, once the last part is in', () => {
    for (const state of ['OK', 'PARTIAL', 'NOT_LOADED'])
      expect(nextAt(0.6499, { askedToS: 0.65, state })).toBe(1);
  });

  test('is never one that it counts as whole, of which it would load nothing', () => {
    expect(nextAt(0.5, { askedToS: 0.6, state: 'OK' })).toBe(1);
  });

  test('is the same one while its last part is to come, however short', () => {
    expect(nextAt(0.6, { askedToS: 0.6, state: 'PARTIAL' })).toBe(0);
  });
});

describe('a WebRTC connection', () => {
  const GOOD = { heard: 300, soundPackets: 50, picturePackets: 250, lostPackets: 0, frames: 30 };
  const NOTHING = { heard: 0, soundPackets: 0, picturePackets: 0, frames: 0 };

  /** Five good seconds, then so many at other rates. */
  function verdict(seconds, rates, { hidden = false, before = {} } = {}) {
    const [first, then] = [
      { ...GOOD, ...before },
      { ...GOOD, ...rates },
    ];
    return judge(
      Array.from({ length: (5 + seconds) * 5 + 1 }, (_, step) => {
        const s = step / 5;
        const total = (name) => first[name] * Math.min(s, 5) + then[name] * Math.max(s - 5, 0);
        const totals = Object.keys(GOOD).map((name) => [name, total(name)]);
        return { ...Object.fromEntries(totals), atMs: step * 200, hidden };
      }),
    );
  }
  const mute = { before: { soundPackets: 0 } };

  test.each([
    ['with 2 % loss', 'fine', 5, { lostPackets: 6 }, {}],
    ['with a still picture', 'fine', 5, { picturePackets: 0, frames: 0 }, {}],
    ['with a still picture and no sound', 'fine', 5, { ...NOTHING, heard: 1 }, mute],
    ['between two reports', 'fine', 1, NOTHING, mute],
    ['in a background tab', 'fine', 5, { frames: 0 }, { hidden: true }],
    ['silent for a second', 'lost', 1, NOTHING, {}],
    ['silent for two, with no sound', 'lost', 2, NOTHING, mute],
    ['with 20 % loss', 'weak', 3, { lostPackets: 75 }, {}],
    ['whose packets make no picture', 'weak', 3, { frames: 0 }, {}],
  ])('%s is %s', (_, wanted, seconds, rates, options) => {
    expect(verdict(seconds, rates, options)).toBe(wanted);
  });
});

describe('asking for a seat again', () => {
  function waitsS(setback, seatedMs) {
    let standing = NEWCOMER;
    return seatedMs.map((ms) => {
      standing = afterSetback(standing, setback, { nowMs: 0, seatedMs: ms, luck: 0 });
      return standing.notBeforeMs / 1000;
    });
  }

  test.each([
    ['unable', [0], [Infinity]],
    ['refused', [0, 0, 0, 0, 0, 0], [5, 10, 30, 60, 120, 120]],
    ['unreachable', [0, 0, 0], [30, 300, Infinity]],
    ['lost', [5000, 5000, 5000, 90_000], [3, 15, 60, 3]],
    ['weak', [90_000, 90_000, 90_000], [120, 600, Infinity]],
  ])('when %s', (setback, seatedMs, wanted) => {
    expect(waitsS(setback, seatedMs)).toEqual(wanted);
  });
});
