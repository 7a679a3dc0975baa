export { createOnAir } from './onAir';
export { endTake, makeReplays } from './replay';
export { takes } from './tables';
export {
  discardTake,
  findTake,
  hasFootage,
  listSlice,
  MAX_SHOW_S,
  openTake,
  storeSlice,
} from './takes';
export type { Place, Slice } from './takes';
