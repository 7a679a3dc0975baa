export { sign, signedFolder, watchingTimeS, type HeldFiles } from './addresses';
export {
  createAsset,
  cutPreview,
  discardAsset,
  findAsset,
  isPlayable,
  REMOVE_FILES,
} from './assets';
export { encode, RENDITION_PLAYLIST } from './encode';
export { findFfmpeg, SOURCE_FILE, words, type Ffmpeg } from './ffmpeg';
export { EMPTY_FILE, inspect } from './inspect';
export { fit, letterbox } from './ladder';
export { mediaModule } from './module';
export { captionsPlaylist, masterPlaylist, underFolder, withCacheableNames } from './playlists';
export { remarksOn } from './remarks';
export { takeThumbnails, THUMBNAILS_FOLDER, THUMBNAILS_TRACK, vttTime } from './stills';
export { assets, type Asset, type Rendition, type Source } from './tables';
export { assetKey } from './transcoder';
export { placeInLine, placeOf } from './turns';
