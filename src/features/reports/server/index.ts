export { commonHeaders, yesOrNo } from '../locales/server.ts';
export type { Cell, Dataset, DatasetColumn, Table } from './dataset.ts';
export { exportDataset } from './export-dataset.ts';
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
