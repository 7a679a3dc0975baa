export { useShow, type Show } from './hooks';
