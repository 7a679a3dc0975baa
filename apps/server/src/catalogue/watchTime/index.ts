export { forgetViewer, recordWatching, secondsWatched } from './service';
export { sittings } from './tables';
