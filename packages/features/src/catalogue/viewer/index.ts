export { useToggleReminder, useViewer, type Viewer } from './hooks';
export { knownViewerState, readAccessWindow, viewerFeature } from './sagas';
export { viewerStateChanged } from './slice';
