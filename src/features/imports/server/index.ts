export { importProblems } from '../locales/server.ts';
export { changeImport } from './counts.ts';
export { publishDemoImport, sendDemoTable, storeDemoTable } from './demo.ts';
export { findImport, isBusy, kindToChange, lockWhole, visibleImports } from './find-import.ts';
export { type FormatReading, type ImportFormat, importFormats } from './import-format.ts';
export {
  type Candidate,
  companyChosen,
  findImportKind,
  type Import,
  type ImportKind,
  importKinds,
  type Publication,
  type Reason,
  readingAids,
  type StagedRecord,
  type Verdict,
} from './import-kind.ts';
export { readImports } from './list-imports.ts';
export { forgetMapping, keepMappings, readImportAgain } from './map-columns.ts';
export { type PunchPack, punchesIn } from './packs.ts';
export { findPart } from './parts.ts';
export { readProblems } from './problems.ts';
export { publishImport } from './publish-import.ts';
export { recheckImport } from './recheck-import.ts';
export { findRivals, keysSpokenFor, moveRecords, publishedRecords, recordsOf, selectRecords } from './records.ts';
export { decideRecords, dismissRecords, findRecords, listRecords, settleReview } from './review.ts';
export { ensurePart, startImport, startTypedImport } from './start-import.ts';
export { aboutPeople, syncRecords } from './sync-records.ts';
export type { Step } from './task.ts';
