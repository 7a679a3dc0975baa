export { redeemModule } from './routes';
export { issueCode, type NewCode } from './service';
export { redeemCodes, type CodeReward } from './tables';
