import type { CaptionTrack } from '@houselights/contracts/media';
import type { Rendition } from './tables';

const lines = (...parts: string[]): string =>
  `${['#EXTM3U', '#EXT-X-VERSION:7', ...parts].join('\n')}\n`;

/** It names its neighbours `<rendition>.m3u8` and `captions-<language>.m3u8`. */
export function masterPlaylist(
  renditions: Rendition[],
  captions: Omit<CaptionTrack, 'url'>[],
): string {
  const subtitles = captions.length > 0 ? ',SUBTITLES="captions"' : '';
  return lines(
    '#EXT-X-INDEPENDENT-SEGMENTS',
    ...captions.map(
      ({ language, label }) =>
        `#EXT-X-MEDIA:TYPE=SUBTITLES,GROUP-ID="captions",NAME="${label}",LANGUAGE="${language}",DEFAULT=NO,AUTOSELECT=YES,URI="captions-${language}.m3u8"`,
    ),
    ...renditions.flatMap(
      ({ name, width, height, frameRate, codecs, bandwidth, averageBandwidth }) => [
        `#EXT-X-STREAM-INF:BANDWIDTH=${bandwidth},AVERAGE-BANDWIDTH=${averageBandwidth},RESOLUTION=${width}x${height},FRAME-RATE=${frameRate.toFixed(3)},CODECS="${codecs}"${subtitles}`,
        `${name}.m3u8`,
      ],
    ),
  );
}

export function captionsPlaylist(file: string, durationS: number): string {
  return lines(
    `#EXT-X-TARGETDURATION:${Math.ceil(durationS)}`,
    '#EXT-X-PLAYLIST-TYPE:VOD',
    `#EXTINF:${durationS.toFixed(3)},`,
    file,
    '#EXT-X-ENDLIST',
  );
}

/** Segments are stored as `.m4s` and fetched as `.mp4`, because CDNs such as Cloudflare cache by the ending. */
export const withCacheableNames = (playlist: string): string =>
  playlist.replace(/\.m4s$/gm, '.mp4');

export const storedName = (file: string): string => file.replace(/^(\d+)\.mp4$/, '$1.m4s');

/** A rendition's playlist with every file in it named under `folder`. */
export function underFolder(playlist: string, folder: string): string {
  return withCacheableNames(playlist).replace(/^(?=\w)|(?<=URI=")/gm, `${folder}/`);
}
