/** At the live edge under a second is loaded, so a rendition must change sooner than hls.js would change it, and at no cost. */
import type Hls from 'hls.js';
import type { FragLoadedData, HlsConfig } from 'hls.js';

/** The half-lives count time spent loading, of which a fast connection has little. */
export const QUICK_CHANGES: Partial<HlsConfig> = {
  abrEwmaFastLive: 0.5,
  abrEwmaSlowLive: 1.5,
  // What is left over must win back the distance that was lost.
  abrBandWidthFactor: 0.8,
};

export function afterLoad(hls: Hls, { frag, part }: FragLoadedData): void {
  const details = hls.latestLevelDetails;
  if (!details?.live || !hls.autoLevelEnabled) return;

  // An average that remembers a far faster connection would take many seconds to come down.
  const { stats, duration } = part ?? frag;
  const tookS = (stats.loading.end - stats.loading.start) / 1000;
  const bitsPerS = (stats.loaded * 8) / tookS;
  if (tookS > duration && bitsPerS < hls.bandwidthEstimate / 1.5) hls.bandwidthEstimate = bitsPerS;

  // A change within a segment would load it again from its keyframe.
  const goesOn =
    part &&
    (part.fragment.sn > details.endSN ||
      details.partList?.some(
        ({ fragment, index }) => fragment.sn === frag.sn && index > part.index,
      ));
  if (goesOn && frag.level === hls.loadLevel) hls.nextAutoLevel = frag.level;
}
