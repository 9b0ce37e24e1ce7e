export { atOperatorIfAny, namesOfCustomers, readAtCustomers } from './across-customers.ts';
export {
  asCustomer,
  type Customer,
  changeSecuritySettings,
  createCustomer,
  currentCustomer,
  customerCreated,
} from './customers.ts';
export { type DemoCompany, type DemoCustomer, type DemoPerson, demoCustomers } from './demo-cast.ts';
export { type DemoStage, demoSteps } from './demo-stage.ts';
export { atCustomer, findOperatorId, inDirectory } from './directory.ts';
export { customerHeirs, inCustomerOrHeir, type MergeRule, mergeRules, type StoredRow } from './merging.ts';
export { renameCustomer, setAccessCodes, setSuspended } from './standing.ts';
