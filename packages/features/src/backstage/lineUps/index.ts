export { useArtists, useBillings, useInvitation, useLineUp, usePlanPool } from './hooks';
