export { useGuards } from './hooks';
export { isPublic, type Guard, type RouteMeta } from './verdict';
