export { ArticleScreen, type ArticleScreenProps } from './ArticleScreen/ArticleScreen';
export { DetailsScreen, type DetailsScreenProps } from './DetailsScreen/DetailsScreen';
export { DownloadScreen } from './DownloadScreen/DownloadScreen';
export { ExploreScreen, type ExploreScreenProps } from './ExploreScreen/ExploreScreen';
export { FavesScreen, type FavesScreenProps } from './FavesScreen/FavesScreen';
export { Gallery, type GalleryProps } from './Gallery/Gallery';
export {
  InformationScreen,
  type InformationScreenProps,
} from './InformationScreen/InformationScreen';
export { ListScreen, type ListScreenProps } from './ListScreen/ListScreen';
export { MetaverseScreen, type MetaverseScreenProps } from './MetaverseScreen/MetaverseScreen';
export { Prose, type ProseProps } from './Prose/Prose';
export { STAR_TABS, StarScreen, type StarScreenProps, type StarTab } from './StarScreen/StarScreen';
export { TileGrid, type FeedProps, type TileGridProps } from './TileGrid/TileGrid';
export {
  UpdatesResultScreen,
  type UpdatesResultScreenProps,
} from './UpdatesResultScreen/UpdatesResultScreen';
export type { WatchStage } from './WatchScreen/Interval';
export { Overture, type OvertureProps } from './WatchScreen/Overture';
export { WatchScreen, type WatchScreenProps } from './WatchScreen/WatchScreen';
