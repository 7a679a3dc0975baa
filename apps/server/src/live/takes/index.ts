export { listedAfter, readRewindS, showingOf, takeFolder } from './footage';
export { createOutlet, type Outlet } from './links';
export { createReels } from './onAir';
export { countBefore, MEDIA_PLAYLIST, mediaPlaylist, takeMaster, type Listed } from './playlists';
export { FEWEST_SEGMENTS } from './reel';
export { endTake, makeReplays } from './replay';
export {
  LONGEST_SLICE_S,
  PIECE_TARGET_S,
  sliceOf,
  type Piece,
  type Place,
  type Slice,
} from './slices';
export { createSource, sourceGone, takeOver, throughOutages, type Source } from './source';
export { takes, type Take } from './tables';
export {
  airedS,
  discardTake,
  findTake,
  hasFootage,
  listSlice,
  MAX_SHOW_S,
  openTake,
  storeSlice,
} from './takes';
