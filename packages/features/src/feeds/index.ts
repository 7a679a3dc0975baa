export { useFeed, type GrowingFeed } from './hooks';
export { feedRefreshed, feedsFeature } from './sagas';
