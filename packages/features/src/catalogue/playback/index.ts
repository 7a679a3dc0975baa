export { stageOf, usePlayback, type Watching } from './hooks';
export { playbackAskedAgain } from './slice';
export { loadVideoToPlay, useVideoToPlay } from './videoToPlay';
