export { useComments } from './hooks';
