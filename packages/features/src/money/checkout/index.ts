export { useDonation, useMyPurchases, usePurchase, useSandboxCard, useTopUp } from './hooks';
export { purchaseKindAt } from './purchaseKind';
export { useDataPair as useData } from './useDataPair';
export { usePayment, type Counter, type Means } from './usePayment';
