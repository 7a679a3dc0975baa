export { starAt } from './addresses';
export { CALENDAR_FILE, CALENDAR_TYPE, calendarFile } from './calendar';
export {
  hasItsStar,
  isListed,
  pageOfItems,
  selectDetailed,
  selectItems,
  type ItemQuery,
} from './reading';
export { addPopularity, createItem, deleteItem, findItem, updateItem } from './records';
export type { ItemChanges, ItemRecord, NewItem } from './records';
export { chunksOf, isUnspaced, lettersOf, otherSpellings, pairsOf, searchable } from './searchable';
export { indexBacklog } from './searchIndex';
export { channelVideos, clothesStock, items, shows, videos, type ShowRow } from './tables';
export type { ShowNews } from './news';
export { itemNotFound } from './notFound';
