export { useTransactions } from './transactions';
