export { useGoLive } from './hooks';
