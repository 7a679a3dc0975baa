export { playbackModule, reachedAt } from './routes';
export type { OnAir, Viewer } from './checks';
export { createPlaybacks, type Playbacks } from './service';
export { MASTER_PLAYLIST, type PlaylistQuery, type Showing } from './showing';
