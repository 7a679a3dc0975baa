export { codeProofFields, createCodes, type CodeDemand, type Codes } from './codes';
export { countBackupCodes } from './factors';
export { twoFactorModule } from './routes';
