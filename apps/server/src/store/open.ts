import { join } from 'node:path';
import type { Config } from '../platform';
import { createFolderStore } from './folderStore';
import type { MediaStore } from './MediaStore';

/** The store that the settings name. */
export function openStore(config: Config): MediaStore {
  return createFolderStore(join(config.dataDir, 'media'));
}
