export { CoinList, type CoinListProps } from './CoinList/CoinList';
export { CopyButton, type CopyButtonProps } from './CopyButton/CopyButton';
export {
  ExternalWalletModal,
  type ExternalWalletModalProps,
} from './ExternalWalletModal/ExternalWalletModal';
export { ExternalWallets, type ExternalWalletsProps } from './ExternalWallets/ExternalWallets';
export { QrCode, type QrCodeProps } from './QrCode/QrCode';
export { TransactionRow, type TransactionRowProps } from './TransactionRow/TransactionRow';
export {
  TransactionsScreen,
  type TransactionsScreenProps,
} from './TransactionsScreen/TransactionsScreen';
export { WalletInfo, type WalletInfoProps } from './WalletInfo/WalletInfo';
export { WalletRow, type WalletRowProps } from './WalletRow/WalletRow';
export { WalletSection, type WalletSectionProps } from './WalletSection/WalletSection';
export { InvoiceFiles, type InvoiceFilesProps } from './InvoiceFiles/InvoiceFiles';
