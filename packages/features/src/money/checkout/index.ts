export { useDonation, useMyPurchases, useSandboxCard, useTopUp } from './hooks';
export { loadPass, usePass, type PassPage } from './pass';
export { purchaseKindAt } from './purchaseKind';
export { useDataPair as useData } from './useDataPair';
export { usePurchase, useTicketPicker, type Wares } from './usePicker';
export { usePayment, type Counter, type Means } from './usePayment';
export { usePlanGift } from './usePlanGift';
