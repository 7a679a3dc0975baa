/** At the live edge under a second is loaded, so a rendition must change sooner than hls.js would change it, and at no cost. */
import Hls, {
  type FragLoadedData,
  type HlsConfig,
  type LevelDetails,
  type MediaFragment,
} from 'hls.js';

/** Renditions end a segment within a frame or two of each other. */
const SLIVER_S = 0.07;
const ROUNDING_S = 0.002;

type Segments = Pick<LevelDetails, 'fragments' | 'fragmentHint'>;

/** What follows a segment of which only a sliver is missing. Null while nothing does. */
export function pastSliver(
  segment: MediaFragment,
  loadedToS: number,
  { fragments, fragmentHint }: Segments,
): MediaFragment | null {
  if (segment === fragmentHint || segment.end - loadedToS > SLIVER_S) return segment;
  return fragments.find(({ sn }) => sn === segment.sn + 1) ?? fragmentHint ?? null;
}

/**
 * For that sliver, hls.js would load the whole segment again in a new rendition. It also forgets the parts
 * that it has of a segment whenever it drops old picture meanwhile. It would then load them again or, if it
 * counts the segment as whole, load nothing until they have left the playlist.
 */
class OnwardController extends Hls.DefaultConfig.streamController {
  protected override getNextFragment(atS: number, details: LevelDetails): MediaFragment | null {
    const next = super.getNextFragment(atS, details);
    if (!next || !this.fragPrevious || !details.live) return next;
    const state: string = this.fragmentTracker.getState(next);
    if (state === 'OK') return pastSliver(next, next.end, details);
    const changes = next.level !== this.fragPrevious.level;
    const wasAskedToItsEnd = next.end - this.nextLoadPosition < ROUNDING_S;
    return changes || wasAskedToItsEnd ? pastSliver(next, atS, details) : next;
  }
}

/** The half-lives count time spent loading, of which a fast connection has little. */
export const QUICK_CHANGES: Partial<HlsConfig> = {
  streamController: OnwardController,
  abrEwmaFastLive: 0.5,
  abrEwmaSlowLive: 1.5,
  // What is left over must win back the distance that was lost.
  abrBandWidthFactor: 0.8,
};

/** About two seconds. */
const PARTS_JUDGED = 8;

/** Gives what to call as each part or segment has loaded. */
export function chooseRenditions(hls: Hls): (loaded: FragLoadedData) => void {
  let recentBitsPerS: number[] = [];

  /** A part that arrives in one burst must not lead upwards, so each recent one has to agree. */
  function highestAfter(level: number): number {
    const slowest = Math.min(...recentBitsPerS);
    return Math.max(level, hls.levels.filter(({ maxBitrate }) => maxBitrate < slowest).length - 1);
  }

  return ({ frag, part }) => {
    const details = hls.latestLevelDetails;
    if (!details?.live || !hls.autoLevelEnabled) return;

    // An average that remembers a far faster connection would take many seconds to come down.
    const { stats, duration } = part ?? frag;
    const { start, first, end } = stats.loading;
    const tookS = (end - start) / 1000;
    const bitsPerS = (stats.loaded * 8) / tookS;
    if (tookS > duration && bitsPerS < hls.bandwidthEstimate / 1.5)
      hls.bandwidthEstimate = bitsPerS;
    if (!part || frag.level !== hls.loadLevel) return;
    recentBitsPerS = [(stats.loaded * 8000) / (end - first), ...recentBitsPerS].slice(
      0,
      PARTS_JUDGED,
    );

    // A change within a segment would load it again from its keyframe.
    const goesOn =
      part.fragment.sn > details.endSN ||
      details.partList?.some(
        ({ fragment, index }) => fragment.sn === frag.sn && index > part.index,
      );
    hls.nextAutoLevel = goesOn ? frag.level : Math.min(hls.nextAutoLevel, highestAfter(frag.level));
  };
}
