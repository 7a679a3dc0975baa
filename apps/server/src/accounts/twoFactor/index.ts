export { codeProofFields, createCodes, type CodeDemand, type Codes } from './codes';
export { countBackupCodes, countStaleAuthenticators } from './factors';
export { twoFactorModule } from './routes';
export type { Purpose } from './purpose';
