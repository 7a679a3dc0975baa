export { useEventForm } from './hooks';
export { eventAddress } from './sagas';
