export { amountInWords } from '@houselights/contracts/amounts';
export { statementModule } from './routes';
export {
  adjustTransaction,
  recordTransaction,
  updateTransaction,
  type NewTransaction,
} from './service';
export { transactions } from './tables';
export { TITLES } from './titles';
export { asText, CSV_FORMAT } from './csv';
