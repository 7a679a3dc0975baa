export { MAX_POSITION_S, reportSchema, takeReport } from './reports';
export { forgetViewer, recordWatching, secondsWatched, watchingNow } from './service';
export { sittings } from './tables';
