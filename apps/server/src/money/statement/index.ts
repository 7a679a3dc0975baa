export { amountInWords } from '@houselights/contracts/amounts';
export { statementModule } from './routes';
export {
  adjustTransaction,
  recordTransaction,
  updateTransaction,
  type NewTransaction,
} from './service';
export { TITLES } from './titles';
export { asText, CSV_FORMAT } from './csv';
