export { adjustmentApprovals } from './approval-kind.ts';
export { fileAdjustment } from './file-adjustment.ts';
export { holdReasons } from './reasons.ts';
export { adjustmentsDuring } from './treatments.ts';
