export { demoAdministrator } from '../../plans/server/index.ts';
export { serviceNotices } from '../locales/server.ts';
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
export { closeAccount, requireOpen } from './close-account.ts';
export { activateAccount } from './standing.ts';
export { tellMainAdministrators } from './tell.ts';
export { endTrials } from './trials.ts';
