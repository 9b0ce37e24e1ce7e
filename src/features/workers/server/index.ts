export { admitWorker, type OwnRecord, recordChanges, requireFitTerms } from './admit.ts';
export { assignManager, handOverTeam, requireNoTeam } from './assign-manager.ts';
export { type ChangedDays, contractDaysChanged } from './changed-days.ts';
export { workforceDatasets } from './datasets/workforce.ts';
export { declaredRace, declareRace } from './declare-race.ts';
export {
  contractsRemoving,
  type ManagerChange,
  managersChanged,
  pendingWithManagers,
  personKeepers,
} from './events.ts';
export { type Hire, type Hired, hire } from './hire.ts';
export { workersImport } from './import/kind.ts';
export { awayOn, leaveDuring, leavesChanged } from './leaves.ts';
export { loadManagerChanges } from './manager-history.ts';
export { type Posting, postingsOf } from './postings.ts';
export { historyOf, loadReachedContracts, withoutPay } from './reached-contracts.ts';
export { type LeaveChange, recordLeaves } from './record-leaves.ts';
export { loadContracts, loadNames, loadPeople, loadPeopleByCpf } from './register.ts';
export {
  joinTermsOn,
  joinWorker,
  placeColumns,
  placeValues,
  workerColumns,
  workerKeys,
  workerValues,
} from './report-columns.ts';
export { lockContracts, requireNoLoop } from './reporting-lines.ts';
export { reviseBankData } from './save-contract.ts';
export { reviseWorker } from './save-worker.ts';
export {
  contractsInScope,
  hasContract,
  hasLeft,
  inForce,
  notEnded,
  peopleAboveActor,
  possibleManagers,
} from './scope.ts';
export { matchesWorker } from './search.ts';
export { nearestTerms, type Terms, termsOn } from './terms-on.ts';
