export { amountInWords } from './amounts';
export { transactionsModule } from './routes';
export { recordTransaction, updateTransaction, type NewTransaction } from './service';
