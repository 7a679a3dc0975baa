export {
  bringBnb,
  depositFromWallet,
  externalWalletFeature,
  proveOwnership,
  useWalletChoice,
} from './sagas';
export { walletServices } from './browserWallets';
