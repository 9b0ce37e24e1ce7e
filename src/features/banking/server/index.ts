export { lineReasons } from '../locales/server.ts';
export { applyDemoReturn } from './demo.ts';
export {
  findPayingAccount,
  lockPayingAccount,
  type PayingAccount,
  payingAccountsOf,
  readPayingAccount,
  requireActive,
} from './find-account.ts';
export { issueRemittance, type RemittanceContent } from './issue-remittance.ts';
export { ourNumbersLeft, takeOurNumbers } from './our-numbers.ts';
export { findRemittances, openRemittance, presentRemittance, type Remittance } from './remittances.ts';
export { inReach, isReserved, reservedActs } from './reserved.ts';
export { type Answered, type Judgement, type ReturnHandler, returnHandlers, type Sent } from './return-handler.ts';
export { applyReturnLines } from './return-kind.ts';
export { addPayingAccount } from './save-account.ts';
export { type StatementLine, type StatementSource, statementSources } from './statement.ts';
