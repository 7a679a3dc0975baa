export { playbackModule, reachedAt } from './routes';
export { createPlaybacks, type OnAir, type Playbacks, type Viewer } from './service';
export { MASTER_PLAYLIST, type PlaylistQuery, type Showing } from './showing';
