export { accounts, type Account } from './accounts';
export { auditLedger } from './audit';
export { coverRevenue, OPERATOR_FUNDS, surplusOf } from './backing';
export {
  balanceFields,
  balanceOf,
  balancesOf,
  debtsOf,
  hasEntries,
  heldInBooks,
  requireNoDebt,
  walletsHolding,
  type Amounts,
} from './balances';
export { closeAccountsOf, isClosed, lastChargedMs, lockOwner } from './closing';
export { accountsIn, lockAccounts, move, transfer, type Leg, type Transfer } from './transfer';
export { writeOffEverything } from './writeOff';
export { countTokenHolders } from './holders';
