export { usePlayback, type Watching } from './hooks';
export { loadVideoToPlay, useVideoToPlay } from './videoToPlay';
