export { useUploads } from './hooks';
