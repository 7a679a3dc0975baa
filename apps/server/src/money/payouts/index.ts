export { bookSent, bookTransfer } from './books';
export { connectAccountsOf } from './connecting';
export { openPayouts } from './module';
export { bookFees, feeKey, sandboxFees } from './movements';
export { payoutSweep } from './rounds';
export type { Payer } from './settings';
export { cardFees, cardTransfers, connectAccounts, payoutMarks } from './tables';
