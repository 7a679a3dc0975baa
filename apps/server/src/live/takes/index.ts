export { listedAfter, readRewindS, showingOf, takeFolder } from './footage';
export { createOnAir } from './onAir';
export { countBefore, MEDIA_PLAYLIST, mediaPlaylist, takeMaster, type Listed } from './playlists';
export { FEWEST_SEGMENTS } from './reel';
export { endTake, makeReplays } from './replay';
export { takes, type Take } from './tables';
export {
  airedS,
  discardTake,
  findTake,
  hasFootage,
  listSlice,
  LONGEST_SLICE_S,
  MAX_SHOW_S,
  openTake,
  storeSlice,
} from './takes';
export type { Place, Slice } from './takes';
