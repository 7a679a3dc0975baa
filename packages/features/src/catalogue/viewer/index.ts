export { useToggleReminder, useViewer, type Viewer } from './hooks';
export { knownViewerState, viewerFeature } from './sagas';
export { viewerStateChanged } from './slice';
