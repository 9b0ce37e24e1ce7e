export { commonHeaders, issued, yesOrNo } from '../locales/server.ts';
export { inLanguage, isOpen, openColumns, openDatasets, standardFor } from './catalogue.ts';
export type { Cell, Dataset, DatasetColumn, Table } from './dataset.ts';
export { describePlan } from './describe-plan.ts';
export { exportDataset } from './export-dataset.ts';
export { type Plan, planReport } from './plan.ts';
export { type Findings, readReport } from './read-report.ts';
export {
  type ComputedSelection,
  type Criteria,
  offerDataset,
  type ReportColumn,
  type ReportDataset,
  reportDatasets,
  type Selection,
  type SqlSelection,
  type StandardReport,
} from './report-dataset.ts';
export { type ReportFile, writeReport } from './write-report.ts';
