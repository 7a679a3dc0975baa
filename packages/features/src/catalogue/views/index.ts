export { useView, useViewsBatching } from './hooks';
