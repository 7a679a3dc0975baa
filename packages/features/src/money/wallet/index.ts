export { useWallet } from './hooks';
