export { useApplication, useEarnings } from './artist';
export { useItemEditor, useItemList, useItemSearch } from './items';
export type { Area } from './itemSagas';
export { useItemOffers } from './offers';
