export type { Dataset, DatasetColumn } from './dataset.ts';
export { exportDataset } from './export-dataset.ts';
