export { useCancellation, usePlans } from './hooks';
