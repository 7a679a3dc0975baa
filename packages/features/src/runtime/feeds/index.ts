export { useFeed, type GrowingFeed } from './hooks';
