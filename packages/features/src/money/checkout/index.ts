export {
  useData,
  useDonation,
  useMyPurchases,
  usePurchase,
  useSandboxCard,
  useTopUp,
} from './hooks';
export { usePayment, type Counter, type Means } from './usePayment';
