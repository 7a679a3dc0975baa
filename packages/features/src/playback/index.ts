export { usePlayback, type Watching } from './hooks';
