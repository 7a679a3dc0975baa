import { join } from 'node:path';
import type { ServerModule } from '../../platform/http';
import type { Images } from '../../platform/images';
import { readSettings, setting, type Platform } from '../../platform/platform';
import { withPopularFiles, type MediaStorage } from '../../platform/storage';
import { assetFileRoute, type HeldFiles } from './addresses';
import { findFfmpeg } from './ffmpeg';
import { startWorker } from './worker';

const NO_FFMPEG =
  'Uploads and new clips are off: ffmpeg and ffprobe are not on the PATH. Install ffmpeg and start again.';

export function mediaModule(
  platform: Platform,
  store: MediaStorage,
  images: Images,
  held: HeldFiles,
): ServerModule {
  const { env, dataDir } = platform.config;
  const limits = readSettings(env, {
    MAX_VIDEO_MINUTES: setting.integer(1, 1440).default(720),
    MAX_VIDEO_HEIGHT: setting.integer(144, 2160).default(1080),
    SEGMENT_MEMORY_MB: setting.integer(0, 65_536).default(128),
  });
  const storage = withPopularFiles(store, limits.SEGMENT_MEMORY_MB * 1024 * 1024);
  const ffmpeg = findFfmpeg(env);
  startWorker(platform, {
    ffmpeg,
    storage,
    images,
    scratchDir: join(dataDir, 'scratch'),
    maxLengthS: limits.MAX_VIDEO_MINUTES * 60,
    maxShortSide: limits.MAX_VIDEO_HEIGHT,
  });
  return {
    name: 'media',
    routes: [assetFileRoute(platform, storage, held)],
    notices: ffmpeg ? [] : [NO_FFMPEG],
  };
}
