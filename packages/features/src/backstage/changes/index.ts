export { useEditForm, useWorking } from './hooks';
export { inFormTerms } from './inFormTerms';
export { announce, fileCall, goOnAfter, saveEdit, type Edit } from './steps';
export { defineChanges, runForm, runPress, takeForm, takePress, workingFeature } from './working';
