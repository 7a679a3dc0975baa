export { useBroadcast } from './hooks';
