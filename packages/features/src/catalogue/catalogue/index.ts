export {
  itemLoader,
  loadInformation,
  loadJoin,
  loadStar,
  metaverseLoader,
  type ItemPage,
  type MetaversePage,
} from './details';
export { loadFavesTab, useFaves, useItemViewer, useTiles } from './hooks';
export { explorePath, listLoader, loadExplore, type List } from './lists';
export { useArticle } from './useArticle';
export { useContents } from './useContents';
export { useOwnHolds } from './useOwnHolds';
