export { BuyerFields, type Buyer, type BuyerFieldsProps } from './BuyerFields/BuyerFields';
export { BuyTokenScreen, type BuyTokenScreenProps } from './BuyTokenScreen/BuyTokenScreen';
export { CheckoutTerms, type CheckoutTermsProps } from './CheckoutTerms/CheckoutTerms';
export { DonationScreen, type DonationScreenProps } from './DonationScreen/DonationScreen';
export { PassScreen, type PassScreenProps } from './PassScreen/PassScreen';
export { PurchaseScreen, type PurchaseScreenProps } from './PurchaseScreen/PurchaseScreen';
export { RedeemScreen, type RedeemScreenProps } from './RedeemScreen/RedeemScreen';
export {
  SandboxCardScreen,
  type SandboxCardScreenProps,
} from './SandboxCardScreen/SandboxCardScreen';
export { TicketPicker, type TicketPickerProps } from './TicketPicker/TicketPicker';
export { UpgradeScreen, type UpgradeScreenProps } from './UpgradeScreen/UpgradeScreen';
export type { Means } from './payment/methods';
export type { PurchaseOrder } from './PurchaseScreen/PurchaseForm';
export {
  MyPurchasesScreen,
  type MyPurchasesScreenProps,
} from './MyPurchasesScreen/MyPurchasesScreen';
