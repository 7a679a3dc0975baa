export { useEditForm, useWorking } from './hooks';
export { inFormTerms } from './inFormTerms';
export { announce, fileCall, goOnAfter, reloadAndAnnounce, saveEdit, type Edit } from './steps';
export { defineChanges, runForm, runPress, takeForm, takePress, workingFeature } from './working';
