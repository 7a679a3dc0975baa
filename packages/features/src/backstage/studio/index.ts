export { useApplication, useEarnings, useStarCatchUp } from './artist';
export { useItemFigures, useStreamHealth } from './figures';
export { useItemEditor, useItemList, useItemSearch } from './items';
export type { Area } from './itemSagas';
export { useItemOffers } from './offers';
export { useMonthlyStatement, useSandboxAccount, useStripeAccount } from './payouts';
