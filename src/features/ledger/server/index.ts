export {
  accountsOf,
  balancesOf,
  type LedgerAccount,
  lockAccounts,
  type NewAccount,
  openAccount,
  openAccounts,
} from './accounts.ts';
export { type Entry, moving, type Posted, type Posting, post, postMany, reverse } from './post.ts';
export { statementColumns, statementOf } from './statement.ts';
