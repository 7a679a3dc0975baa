export { playbackModule, reachedAt } from './routes';
export { createPlaybacks, type OnAir, type Playbacks } from './service';
export { MASTER_PLAYLIST, type PlaylistQuery, type Showing } from './showing';
