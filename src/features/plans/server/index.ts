export {
  accessCodesOf,
  findPlan,
  type Module,
  moduleNames,
  type Plan,
  planNames,
  requireModules,
  type Sellable,
  sellables,
} from './catalogue.ts';
export { demoAdministrator, demoOperatorCall, demoPlanNames, findDemoPlan } from './demo.ts';
export { keptFromEmployer } from './kept-from-employer.ts';
export { moduleCodesChanged } from './modules.ts';
