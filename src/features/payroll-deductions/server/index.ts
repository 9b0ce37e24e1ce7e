export { deductionFileMade } from './make-file.ts';
export { deductionsReconciled } from './reconcile.ts';
