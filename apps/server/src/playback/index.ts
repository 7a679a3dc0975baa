export { playbackModule } from './routes';
export { createPlaybacks, type OnAir, type Playbacks } from './service';
export type { Showing } from './showing';
