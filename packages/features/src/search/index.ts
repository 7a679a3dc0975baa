export { useSearch } from './hooks';
