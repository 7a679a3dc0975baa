export { accounts, type Account } from './accounts';
export { auditLedger } from './audit';
export {
  balanceFields,
  balanceOf,
  balancesOf,
  debtsOf,
  heldInBooks,
  requireNoDebt,
  walletsHolding,
  type Amounts,
} from './balances';
export { lockAccounts, move, transfer, type Leg, type Transfer } from './transfer';
export { writeOffEverything } from './writeOff';
