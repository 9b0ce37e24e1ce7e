export { policyOf } from './deadlines.ts';
export { deleteRecords, trashable } from './delete-records.ts';
export { countedAs } from './plan-deletion.ts';
export type { Chosen, TrashKind } from './trash-kind.ts';
export {
  deletionProposed,
  type Moving,
  recordsDeleting,
  recordsRecovered,
  type Summary,
  trashTable,
} from './trash-table.ts';
