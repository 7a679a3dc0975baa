export { Hero, type HeroProps } from './Hero/Hero';
export { HomeScreen, type HomeScreenProps } from './HomeScreen/HomeScreen';
export { COUNTER_ID, resumePositionS } from './Marquee/MainAction';
export { Shelf, type ShelfProps } from './Shelf/Shelf';
export { formatCount, formatDuration, type TileShape, type ViewerStates } from './Tile/facts';
export { Tile, TileSkeleton, type TileProps, type TileSkeletonProps } from './Tile/Tile';
