import type { CaptionTrack, Projection } from '@houselights/contracts/media';
import { LRUCache } from 'lru-cache';
import { text } from 'node:stream/consumers';
import { listCaptions, readCaptions } from '../captions';
import {
  assetKey,
  captionsPlaylist,
  findAsset,
  isPlayable,
  masterPlaylist,
  RENDITION_PLAYLIST,
  signedFolder,
  THUMBNAILS_FOLDER,
  THUMBNAILS_TRACK,
  underFolder,
} from '../media';
import type { Platform } from '../../platform/platform';
import { readStored, type MediaStorage } from '../../platform/storage';

export const MASTER_PLAYLIST = 'master.m3u8';

/** What a player may ask of a live playlist. */
export interface PlaylistQuery {
  /** Answer once this segment exists. */
  sequence?: number;
  /** Answer once this part of that segment exists. */
  part?: number;
  /** Asked of a show that has parts. A viewer who may not have them gets plain HLS. */
  mayHaveParts?: () => boolean | Promise<boolean>;
  /** Asked for a live show's master playlist: whether this viewer gets two segments at a time. */
  needsPairs?: () => Promise<boolean>;
  /** Leave out the older segments. */
  delta?: boolean;
}

/** Something to watch, stored or on air. It is the same for every viewer. */
export interface Showing {
  /** For a show on air, how long it may yet last. */
  durationS: number;
  projection: Projection;
  captions: Omit<CaptionTrack, 'url'>[];
  /** From the site's root, or a whole address on the CDN. */
  thumbnailsPath: string | null;
  /** `master.m3u8`, or a file that it leads to by a bare name. Null when there is no such file. */
  read(file: string, query?: PlaylistQuery): Promise<string | null>;
}

/** Null while the asset cannot be played. `captionsOf` is the item whose captions go with it. */
export type StoredShowings = (
  assetId: string | null | undefined,
  captionsOf?: string,
) => Promise<Showing | null>;

export function createStoredShowings(platform: Platform, storage: MediaStorage): StoredShowings {
  const { db } = platform;
  // By signed folder, which all viewers share. A rendition's playlist never changes.
  const playlists = new LRUCache<string, string, { key: string }>({
    maxSize: 20_000_000,
    sizeCalculation: (playlist) => playlist.length + 1,
    fetchMethod: async (folder, _stale, { context }) =>
      underFolder(await text(await readStored(storage, context.key)), folder),
  });

  return async (assetId, captionsOf) => {
    const asset = assetId ? await findAsset(db, assetId) : undefined;
    if (!isPlayable(asset)) return null;
    const { id, durationS, projection, renditions } = asset;
    const captions = captionsOf ? await listCaptions(db, captionsOf) : [];
    const folder = signedFolder(platform, id, durationS);
    return {
      durationS,
      projection,
      captions,
      thumbnailsPath: asset.hasThumbnails
        ? `${folder}/${THUMBNAILS_FOLDER}/${THUMBNAILS_TRACK}`
        : null,
      async read(file) {
        if (file === MASTER_PLAYLIST) return masterPlaylist(renditions, captions);
        const name = renditions.find((rendition) => file === `${rendition.name}.m3u8`)?.name;
        if (name)
          return playlists.forceFetch(`${folder}/${name}`, {
            context: { key: assetKey(id, `${name}/${RENDITION_PLAYLIST}`) },
          });
        const [, language = '', kind] = /^captions-(.+)\.(m3u8|vtt)$/.exec(file) ?? [];
        if (!captionsOf || !captions.some((track) => track.language === language)) return null;
        return kind === 'vtt'
          ? readCaptions(db, captionsOf, language)
          : captionsPlaylist(`captions-${language}.vtt`, durationS);
      },
    };
  };
}
