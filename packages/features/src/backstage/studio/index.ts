export { useApplication, useEarnings } from './artist';
export { useItemEditor, useItemList, useItemSearch, type Area } from './items';
