export {
  accountOfBalance,
  type Balance,
  balancesInScope,
  balancesOfCompany,
  findBalance,
  outsideAccount,
  readBalance,
} from './balances.ts';
export { holdDebts } from './debts.ts';
export { chargeFees, type FeeCharge } from './fees.ts';
export { moveOnce } from './move-once.ts';
export { type Debt, type DebtSource, debts, type TransferEnd, type TransferPlace, transferPlaces } from './slots.ts';
export { transfer } from './transfer.ts';
export { settleTransfer } from './transit.ts';
