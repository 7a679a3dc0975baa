export type { DeployOptions } from './commands';
export { watchAddressOf } from './pace';
export { queueWithdrawal } from './progress';
export { chainModule } from './routes';
export { openChain, type Chain, type Known } from './service';
export { readChainSettings } from './settings';

/** The command line's part, which loads ethers. */
export const loadChainCommands = (): Promise<typeof import('./commands')> => import('./commands');
