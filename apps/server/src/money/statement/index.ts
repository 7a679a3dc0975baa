export { amountInWords } from './amounts';
export { statementModule } from './routes';
export { recordTransaction, updateTransaction, type NewTransaction } from './service';
