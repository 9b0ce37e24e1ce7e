export { publishDemoImport, sendDemoTable } from './demo.ts';
export { findImport } from './find-import.ts';
export {
  type Candidate,
  companyChosen,
  type Import,
  type ImportKind,
  importKinds,
  type Publication,
  type Reason,
  type StagedRecord,
  type Verdict,
} from './import-kind.ts';
export { findRivals, publishedRecords, recordsOf } from './records.ts';
export { decideRecords, findRecords, listRecords } from './review.ts';
export { startTypedImport } from './start-import.ts';
