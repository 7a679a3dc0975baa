export { useRedeem } from './redeem';
