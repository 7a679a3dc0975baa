export { useToggleReminder, useViewer, type Viewer } from './hooks';
export { viewerFeature } from './sagas';
export { viewerStateChanged } from './slice';
