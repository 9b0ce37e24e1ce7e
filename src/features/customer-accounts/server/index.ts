export { demoAdministrator } from '../../plans/server/index.ts';
export {
  type Account,
  accountOfCustomer,
  accountsInScope,
  customerActivated,
  customerSuspended,
  findAccount,
  readAccount,
} from './accounts.ts';
export { applyModules } from './apply-modules.ts';
export { activateAccount } from './standing.ts';
export { endTrials } from './trials.ts';
